/** Names on the map: as many as fit in view without touching, the most important first. */
import { computed, type ReadonlySignal } from '@preact/signals';
import type * as L from 'leaflet';
import type { Point } from '../../../runtime/spatial/sphere.ts';
import { findings, shown, surroundings } from '../store.ts';
import { isOnline } from './base.ts';
import { located } from './company.ts';
import { selectionLabels } from './reasons.ts';
import { keepDrawn, latLng, symbol } from './shapes.ts';

export interface Label extends Point {
  readonly name: string;
  /** Its class in the style sheet. */
  readonly kind: string;
}

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** In pixels. The style sheet's type is a little narrower. */
const LETTER = 7;
const HALF_HEIGHT = 8;
const SYMBOL = 10;
/** Towns keep this far from other names, so that they stay a background. */
const TOWN_MARGIN = 16;
/** With more sites in view, naming some of them would only hide the rest. */
const MOST_SITES_NAMED = 150;
const MOST_TOWNS_TRIED = 500;
const CITY_POPULATION = 100_000;

const towns = computed(() =>
  surroundings.value.towns.map(([name, lat, lon, people]) => ({
    name,
    lat,
    lon,
    kind: people < CITY_POPULATION ? 'town' : 'town city',
  })),
);
const sites = computed(() =>
  located(findings.value.sites.toSorted((a, b) => b.occurrences.length - a.occurrences.length)),
);

export function drawLabels(map: L.Map, view: ReadonlySignal<L.LatLngBounds>): void {
  map.createPane('towns');
  keepDrawn(map, () => {
    const bounds = view.value;
    const [south, west, north, east] = [bounds.getSouth(), bounds.getWest(), bounds.getNorth(), bounds.getEast()];
    const inView = <P extends Point>(points: readonly P[]): P[] =>
      points.filter(({ lat, lon }) => lat > south && lat < north && lon > west && lon < east);
    const [own, others] = [inView(selectionLabels.value), inView(sites.value)];
    const named = others.length > MOST_SITES_NAMED ? [] : others;
    const kind = shown.value.site ? 'site aside' : 'site';
    const background = isOnline.value ? [] : inView(towns.value).slice(0, MOST_TOWNS_TRIED);
    return arrange(map, own, [...named.map((site) => ({ ...site, kind })), ...background]);
  });
}

/** The selection's symbols are kept clear, and only its own labels may stand close to them. */
function arrange(map: L.Map, own: readonly Label[], others: readonly Label[]): L.Layer[] {
  const pixelOf = (label: Label): L.Point => map.latLngToContainerPoint(latLng(label));
  const taken = own
    .map(pixelOf)
    .map(({ x, y }): Box => [x - SYMBOL + 1, y - HALF_HEIGHT, x + SYMBOL - 1, y + HALF_HEIGHT]);
  taken.push(...controlsOver(map));
  const isFree = ([left, top, right, bottom]: Box, margin: number): boolean =>
    Math.min(left, top) > 0 &&
    right < map.getSize().x &&
    taken.every(
      (box) => box[2] + margin < left || box[0] - margin > right || box[3] + margin < top || box[1] - margin > bottom,
    );

  return [...own, ...others].flatMap((label, index) => {
    const { x, y } = pixelOf(label);
    const [gap, reach] = [index < own.length ? SYMBOL : 0, SYMBOL + label.name.length * LETTER];
    const sides: Record<string, Box> = {
      east: [x + gap, y - HALF_HEIGHT, x + reach, y + HALF_HEIGHT],
      west: [x - reach, y - HALF_HEIGHT, x - gap, y + HALF_HEIGHT],
      ...(gap > 0 && {
        south: [x - reach / 2, y + gap, x + reach / 2, y + gap + 2 * HALF_HEIGHT],
        north: [x - reach / 2, y - gap - 2 * HALF_HEIGHT, x + reach / 2, y - gap],
      }),
    };
    const [margin, pane] = label.kind.startsWith('town') ? [TOWN_MARGIN, 'towns'] : [0, 'markerPane'];
    const side =
      Object.keys(sides).find((name) => isFree(sides[name], margin)) ?? (label.kind === 'selected' && 'east');
    if (!side) return [];
    taken.push(sides[side]);
    return symbol(label, `label ${side} of-${label.kind}`, label.name, { interactive: false, pane });
  });
}

function controlsOver(map: L.Map): Box[] {
  const { x, y } = map.getContainer().getBoundingClientRect();
  return Array.from(document.querySelectorAll('.legend, .map-tools, .leaflet-control'), (control) => {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    return [left - x, top - y, right - x, bottom - y];
  });
}

/** What the map shows of a selection: its point and radius, anchors, rivals, neighbours and gold. */
import { computed } from '@preact/signals';
import * as L from 'leaflet';
import { percent } from '../../../base/figures.ts';
import { distanceKm, type Point } from '../../../runtime/spatial/sphere.ts';
import type { Site, ShownClue } from '../../model.ts';
import { isChosen, standingOf } from '../standing.ts';
import { findings, select, shown, spotlight } from '../store.ts';
import { located, neighboursOf, stopsOf } from './company.ts';
import type { Label } from './labels.ts';
import { colour, keepDrawn, latLng, pointAt, symbol, textElement } from './shapes.ts';

/** An anchor with less of its clue's belief is a rival namesake. */
const LIKELY = 0.5;
/** A table of units and a gazetteer seldom give a town the very same point. */
const SAME_TOWN_KM = 3;

/** Each once, with the most belief that any clue gives it. */
const anchors = computed(() => {
  const clues = shown.value.evidence?.clues.filter((_, index) => (spotlight.value ?? index) === index) ?? [];
  const falling = clues.flatMap((clue) => clue.anchors).sort((a, b) => b.share - a.share);
  return falling.filter(
    (anchor, at) =>
      falling.findIndex((other) => other.name === anchor.name && distanceKm(other, anchor) < SAME_TOWN_KM) === at,
  );
});

const company = computed(() => (shown.value.site ? neighboursOf(shown.value) : stopsOf(shown.value.selection)));

/** The most important first. */
export const selectionLabels = computed((): Label[] => {
  const { site, evidence } = shown.value;
  const rivals = evidence?.candidates.filter((candidate) => site && !isChosen(candidate, site)) ?? [];
  return [
    ...located([site]).map((place) => ({ ...place, kind: 'selected' })),
    ...located([...new Set(company.value)]).map((place) => ({ ...place, kind: 'neighbour' })),
    ...anchors.value.map((anchor) => ({ ...anchor, kind: anchor.share < LIKELY ? 'namesake' : 'anchor' })),
    ...rivals.map((rival) => ({ ...rival, kind: 'rival' })),
    ...(site?.gold ? [{ ...site.gold, name: 'gold', kind: 'gold' }] : []),
  ];
});

export function drawReasons(map: L.Map, onMove?: (to: Point) => void): void {
  keepDrawn(map, () => {
    const { site, evidence, selection } = shown.value;
    const stops = company.value.flatMap(stopMark);
    if (!site) return selection.trip === undefined ? stops : [tripLine(located(company.value)), ...stops];
    const [before, after] = company.value;
    return [
      line(located([before, site, after]), 'route'),
      ...stops,
      ...anchors.value.flatMap((anchor) => anchorMarks(anchor, site)),
      ...(evidence?.candidates ?? []).flatMap((candidate, index) =>
        isChosen(candidate, site)
          ? []
          : symbol(candidate, 'rival', String(index + 1)).bindTooltip(textElement(candidate.note)),
      ),
      ...(site.gold ? [line([...located([site]), site.gold], 'gold'), symbol(site.gold, 'gold')] : []),
      ...siteMarks(site, onMove),
    ];
  });
}

function siteMarks(site: Site, onMove?: (to: Point) => void): L.Layer[] {
  if (!site.point) return [];
  const style = { color: colour('ink'), weight: 1.5, fill: false, interactive: false, className: 'radius' };
  const circle = L.circle(latLng(site.point), { ...style, radius: site.point.radiusKm * 1000 });
  const options = { draggable: onMove !== undefined, autoPan: true, zIndexOffset: 1000 };
  const mark = symbol(site.point, `selected ${standingOf(site)}`, '', options);
  mark.on({ drag: () => circle.setLatLng(mark.getLatLng()), dragend: () => onMove?.(pointAt(mark.getLatLng())) });
  return [circle, mark];
}

function anchorMarks(anchor: ShownClue['anchors'][number], { point }: Site): L.Layer[] {
  const isLikely = anchor.share >= LIKELY;
  const mark = symbol(anchor, isLikely ? 'anchor' : 'anchor namesake');
  mark.bindTooltip(textElement(`${anchor.name}: ${percent(anchor.share)} likely to be the one meant`));
  return point && isLikely ? [line([anchor, point], 'anchor'), mark] : [mark];
}

function stopMark(site: Site | undefined): L.Layer[] {
  return site?.point
    ? [symbol(site.point, `stop ${standingOf(site)}`).on('click', () => select({ site: site.key }))]
    : [];
}

function line(points: readonly Point[], hue: string): L.Layer {
  return L.polyline(points.map(latLng), { color: colour(hue), weight: 1.5, dashArray: '2 5', interactive: false });
}

/** The stretch of the route between a trip's ends; without a route, straight from stop to stop. */
function tripLine(stops: readonly Point[]): L.Layer {
  const route = findings.value.route?.line;
  const reached = stops.map((stop) => {
    const distances = route?.map((point) => distanceKm(point, stop)) ?? [];
    return distances.reduce((nearest, distance, index) => (distance < distances[nearest] ? index : nearest), 0);
  });
  const points = route?.slice(Math.min(...reached), Math.max(...reached) + 1) ?? stops;
  return L.polyline(points.map(latLng), { color: colour('accent'), weight: 4, interactive: false, className: 'trip' });
}

/** A dot for every located site, and a line to where gold has it. */
import { computed, effect } from '@preact/signals';
import * as L from 'leaflet';
import { standingOf } from '../standing.ts';
import { findings, select, selection, sitesByKey } from '../store.ts';
import { isAiming } from './aim.ts';
import { colour, keepDrawn, latLng, textElement } from './shapes.ts';

/** More sites than this get smaller dots. */
const CROWD = 600;

const isAnySelected = computed(() => (selection.value.site ?? selection.value.trip) !== undefined);

export function drawSites(map: L.Map): void {
  const pane = map.createPane('sites');
  const renderer = L.canvas({ pane: 'sites', tolerance: 3 });
  effect(() => void pane.classList.toggle('aside', isAnySelected.value));

  keepDrawn(map, () => {
    if (isAnySelected.value) return [];
    const errors = findings.value.sites.flatMap(({ point, gold }) =>
      point && gold ? [[point, gold].map(latLng)] : [],
    );
    return [L.polyline(errors, { renderer, color: colour('ink'), weight: 1, interactive: false })];
  });

  // A decision changes few of the dots, so the others are kept.
  const dots = new Map<string, L.CircleMarker>();
  const group = L.featureGroup().addTo(map);
  const keys = new WeakMap<L.Layer, string>();
  group.bindTooltip((dot) => textElement(sitesByKey.peek().get(keys.get(dot) ?? '')?.name ?? ''), { direction: 'top' });
  group.on('click', ({ propagatedFrom }) => isAiming.peek() || select({ site: keys.get(propagatedFrom as L.Layer) }));

  effect(() => {
    const { sites } = findings.value;
    const size = sites.length > CROWD ? { radius: 3, weight: 0.5 } : { radius: 5, weight: 1.5 };
    const colours = new Map([...new Set(sites.map(standingOf))].map((standing) => [standing, colour(standing)]));
    const stale = new Set(dots.keys());
    for (const site of sites) {
      if (!site.point) continue;
      const looks = [site.key, site.point.lat, site.point.lon, standingOf(site)].join();
      if (stale.delete(looks)) continue;
      const style = { ...size, renderer, color: 'white', fillColor: colours.get(standingOf(site)), fillOpacity: 1 };
      const dot = L.circleMarker(latLng(site.point), style).addTo(group);
      dots.set(looks, dot);
      keys.set(dot, site.key);
    }
    for (const [looks, dot] of dots) {
      if (!stale.has(looks)) continue;
      group.removeLayer(dot);
      dots.delete(looks);
    }
  });
}

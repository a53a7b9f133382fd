/** The map, and the layers on it from the bottom up. */
import { effect, untracked } from '@preact/signals';
import * as L from 'leaflet';
import type { JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../runtime/spatial/sphere.ts';
import { Powers } from '../powers.ts';
import { complain, findings, type Shown, shown } from '../store.ts';
import { isAiming, takeAim } from './aim.ts';
import { drawBase, isOnline } from './base.ts';
import { heartland, lookAt, pointsOfInterest, target } from './camera.ts';
import { located } from './company.ts';
import { drawHeat } from './heat.ts';
import { drawLabels } from './labels.ts';
import { Legend } from './legend.tsx';
import { drawReasons } from './reasons.ts';
import { latLng, viewOf } from './shapes.ts';
import { drawSites } from './sites.ts';

const FRAMING: L.FitBoundsOptions = { padding: [48, 48], maxZoom: 12, animate: false };

export function MapView(): JSX.Element {
  const { move } = useContext(Powers);
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => void (container.current && startMap(container.current, move)), []);
  return (
    <section class={isAiming.value ? 'map aiming' : 'map'} aria-label="Map">
      <div ref={container} tabIndex={-1} />
      <div class="map-tools">
        <button onClick={showAll}>Show all</button>
        <button
          aria-pressed={isOnline}
          title="Fetch map tiles from OpenStreetMap, which then learns where you look"
          onClick={() => (isOnline.value = !isOnline.value)}
        >
          Online map
        </button>
      </div>
      {isAiming.value && (
        <p class="hint">
          Click the place, or steer with the arrows and <kbd>+</kbd> <kbd>−</kbd> and press <kbd>Enter</kbd>
        </p>
      )}
      <Legend />
    </section>
  );
}

function startMap(container: HTMLElement, onMove?: (to: Point) => void): void {
  const map = L.map(container, { minZoom: 1, maxZoom: 17, zoomSnap: 0.25, keyboard: false });
  map.fitWorld().attributionControl.setPrefix('Leaflet · Natural Earth · GeoNames · PRNG');
  L.control.scale({ imperial: false, position: 'bottomright' }).addTo(map);
  new ResizeObserver(() => map.invalidateSize({ debounceMoveend: true })).observe(container);
  followSelection(map);

  const view = viewOf(map);
  drawBase(map, view).catch(complain);
  drawHeat(map, view);
  drawSites(map);
  drawReasons(map, onMove);
  drawLabels(map, view);
  if (onMove) takeAim(map, onMove);
}

function showAll(): void {
  lookAt(located(findings.value.sites));
}

/** The map moves for a new selection, and for a point that has left the view; not for every change. */
function followSelection(map: L.Map): void {
  lookAt(heartland());
  let last: Shown | undefined;
  shown.subscribe((current) => {
    const { selection: framed, site: { point } = {} } = current;
    const hasLeft = point && point.lat !== last?.site?.point?.lat && !map.getBounds().contains(latLng(point));
    const isNew = framed !== last?.selection;
    last = current;
    if (!isNew && !hasLeft) return;
    if (Object.keys(framed).length === 0) lookAt(heartland());
    else lookAt(pointsOfInterest(current));
  });
  effect(() => {
    const points = target.value;
    if (points.length > 0) untracked(() => map.fitBounds(points.map(latLng), FRAMING));
  });
}

/** Placing a point without dragging it: by a click, or by steering the map's centre there with the keys. */
import { effect, signal } from '@preact/signals';
import type * as L from 'leaflet';
import type { Point } from '../../../runtime/spatial/sphere.ts';
import { selection, shown } from '../store.ts';
import { latLng, pointAt } from './shapes.ts';

const ARROWS: Readonly<Record<string, readonly [right: number, down: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Readonly<Record<string, number>> = { '+': 1, '=': 1, '-': -1 };
/** In pixels. Leaflet's own keys glide, and drop the presses that come meanwhile. */
const STEP = 12;

export const isAiming = signal(false);

export function takeAim(map: L.Map, onMove: (to: Point) => void): void {
  effect(() => {
    if (!isAiming.value) return undefined;
    const finish = (at?: L.LatLng): void => {
      isAiming.value = false;
      if (at) onMove(pointAt(at));
    };
    const handlers: L.LeafletEventHandlerFnMap = {
      click: ({ latlng }) => finish(latlng),
      keydown: ({ originalEvent: event }) => {
        // The page's own keys would change the selection meanwhile.
        event.preventDefault();
        const [right, down] = ARROWS[event.key] ?? [0, 0];
        const pixels = event.shiftKey ? 8 * STEP : STEP;
        map.panBy([right * pixels, down * pixels], { animate: false });
        if (event.key in ZOOMS) map.setZoom(map.getZoom() + ZOOMS[event.key], { animate: false });
        if (event.key === 'Enter') finish(map.getCenter());
        if (event.key === 'Escape') finish();
      },
    };
    const point = shown.peek().site?.point;
    if (point) map.panTo(latLng(point), { animate: false });
    map.on(handlers);
    map.getContainer().focus();
    return () => void map.off(handlers);
  });
  selection.subscribe(() => (isAiming.value = false));
}

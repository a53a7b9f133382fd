/** Placing a point without dragging it: by a click, or by steering the map's centre there with the keys. */
import { effect, signal } from '@preact/signals';
import type * as L from 'leaflet';
import type { Point } from '../../../runtime/spatial/sphere.ts';
import { shown } from '../store.ts';
import { latLng, pointAt } from './shapes.ts';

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
        if (event.key === 'Enter') finish(map.getCenter());
        if (event.key === 'Escape') finish();
      },
    };
    const point = shown.peek().site?.point;
    if (point) map.panTo(latLng(point), { animate: false });
    map.on(handlers).keyboard.enable();
    map.getContainer().focus();
    return () => void map.off(handlers).keyboard.disable();
  });
  shown.subscribe(() => (isAiming.value = false));
}

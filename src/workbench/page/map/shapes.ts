/** What the map's layers share. */
import { effect, type Signal, signal } from '@preact/signals';
import * as L from 'leaflet';
import type { Point } from '../../../runtime/spatial/sphere.ts';

export const latLng = ({ lat, lon }: Point): L.LatLngTuple => [lat, lon];

/** A colour of the style sheet, for what is drawn on a canvas. */
export function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** Leaflet reads a string as HTML, so every name reaches it through here. */
export function textElement(text: string): HTMLElement {
  return Object.assign(document.createElement('span'), { textContent: text });
}

export function symbol(at: Point, className: string, text = '', options: L.MarkerOptions = {}): L.Marker {
  const icon = L.divIcon({ className: `symbol ${className}`, html: textElement(text), iconSize: [0, 0] });
  return L.marker(latLng(at), { icon, keyboard: false, ...options });
}

/** Keeps on the map what `draw` makes of the signals that it reads. */
export function keepDrawn(map: L.Map, draw: () => L.Layer[]): void {
  effect(() => {
    const group = L.layerGroup(draw()).addTo(map);
    return () => void group.remove();
  });
}

/** What is in view, as of the last move. */
export function viewOf(map: L.Map): Signal<L.LatLngBounds> {
  const view = signal(map.getBounds());
  map.on('moveend', () => (view.value = map.getBounds()));
  return view;
}

/** To about a metre. */
export function pointAt(at: L.LatLng): Point {
  const { lat, lng } = at.wrap();
  return { lat: L.Util.formatNum(lat, 5), lon: L.Util.formatNum(lng, 5) };
}

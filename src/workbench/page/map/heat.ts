/** Paints probability: one clue's, or the product of several. */
import type { ReadonlySignal } from '@preact/signals';
import * as L from 'leaflet';
import { type Factor, likelihoodOf, reachOf } from '../../../runtime/spatial/kernels.ts';
import { distanceKm, type Point } from '../../../runtime/spatial/sphere.ts';
import { shown, spotlight } from '../store.ts';
import { keepDrawn, latLng } from './shapes.ts';

/** Red, green, blue and opacity, from no probability to the most. */
const RAMP = [
  [255, 214, 110, 0],
  [253, 184, 84, 120],
  [243, 132, 70, 160],
  [218, 76, 84, 185],
  [160, 36, 106, 200],
];
/** Below 1, so that the tails show. */
const GAMMA = 0.55;
/** The browser smooths between the samples. */
const PIXELS_PER_SAMPLE = 4;
const THUMBNAIL_SAMPLES = 56;
const MOST_THUMBNAIL_KM = 1000;

export function drawHeat(map: L.Map, view: ReadonlySignal<L.LatLngBounds>): void {
  map.createPane('heat');
  keepDrawn(map, () => {
    const { site, evidence } = shown.value;
    const factors = evidence?.clues.flatMap(
      ({ factor }, index) => ((spotlight.value ?? index) === index && factor) || [],
    );
    const { x: width, y: height } = map.getSize().divideBy(PIXELS_PER_SAMPLE).round();
    if (!factors?.length || width * height === 0) return [];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    paint(canvas, factors, view.value, site?.point);
    return [L.imageOverlay(canvas.toDataURL(), view.value, { pane: 'heat', className: 'heat' })];
  });
}

/** A square picture round the answer, which is ringed, just wide enough to show the tightest of the factors. */
export function paintThumbnail(canvas: HTMLCanvasElement, factors: readonly Factor[], answer?: Point): void {
  canvas.width = canvas.height = THUMBNAIL_SAMPLES;
  const context = canvas.getContext('2d');
  const reaches = factors.flatMap(({ kernels }) => kernels.map(reachOf));
  if (!context || reaches.length === 0) return;
  const centre = answer ?? reaches[0];
  const halfKm = Math.min(MOST_THUMBNAIL_KM, ...reaches.map((reach) => distanceKm(centre, reach) + reach.radiusKm / 3));
  paint(canvas, factors, L.latLng(latLng(centre)).toBounds(2000 * halfKm));
  if (answer) context.arc(THUMBNAIL_SAMPLES / 2, THUMBNAIL_SAMPLES / 2, 3, 0, 2 * Math.PI);
  context.stroke();
}

/** Colours are relative to the highest density in view or at `peak`, so a view far from the peak stays blank. */
function paint(canvas: HTMLCanvasElement, factors: readonly Factor[], bounds: L.LatLngBounds, peak?: Point): void {
  const { width, height } = canvas;
  const mercator = L.Projection.SphericalMercator;
  const [north, south] = [bounds.getNorthWest(), bounds.getSouthWest()].map((corner) => mercator.project(corner).y);
  const likelihood = likelihoodOf(factors);
  const densityAt = (point: Point): number => likelihood(point) - 1;

  const densities = new Float64Array(width * height);
  for (let row = 0; row < height; row++) {
    const { lat } = mercator.unproject(L.point(0, north + ((row + 0.5) / height) * (south - north)));
    for (let column = 0; column < width; column++) {
      const lon = bounds.getWest() + ((column + 0.5) / width) * (bounds.getEast() - bounds.getWest());
      densities[row * width + column] = densityAt({ lat, lon });
    }
  }

  const highest = densities.reduce((a, b) => Math.max(a, b), peak ? densityAt(peak) : 0);
  const image = new ImageData(width, height);
  densities.forEach((density, pixel) => {
    const level = (density / highest) ** GAMMA * (RAMP.length - 1) || 0;
    const step = Math.min(Math.floor(level), RAMP.length - 2);
    for (let channel = 0; channel < 4; channel++) {
      const [from, to] = [RAMP[step][channel], RAMP[step + 1][channel]];
      image.data[4 * pixel + channel] = from + (to - from) * (level - step);
    }
  });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

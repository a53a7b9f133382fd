/** The base map: land, borders and rivers, or else online tiles. */
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { MultiPolygon, Position } from 'geojson';
import * as L from 'leaflet';
import { feature, mesh } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { TILE_HOST } from '../../model.ts';
import { embedded, unpack } from '../embedded.ts';
import { complain, findings, surroundings } from '../store.ts';
import { colour, keepDrawn, latLng } from './shapes.ts';

type World = Topology<{ land: GeometryCollection; countries: GeometryCollection }>;

/** From further off, rivers are a blot. */
const RIVER_ZOOM = 5;

export const isOnline = signal(false);

export async function drawBase(map: L.Map, view: ReadonlySignal<L.LatLngBounds>): Promise<void> {
  const world = await unpack<World>(embedded<string>('world'));
  map.createPane('base');
  map.createPane('route');
  const still = { renderer: L.canvas({ pane: 'base', padding: 0.5 }), interactive: false };
  const polygons = feature(world, world.objects.land).features.flatMap(
    ({ geometry }) => (geometry as MultiPolygon).coordinates,
  );
  const borders = mesh(world, world.objects.countries, (a, b) => a !== b).coordinates;
  const land = { ...still, color: colour('river'), weight: 1, fillColor: colour('land'), fillOpacity: 1 };
  const outlines = [
    ...polygons.map((rings) => L.polygon(rings.map(unbroken), land)),
    L.polyline(borders.map(unbroken), { ...still, color: colour('border'), weight: 1.2 }),
  ];

  const isClose = computed(() => view.value && map.getZoom() >= RIVER_ZOOM);
  const rivers = computed(() =>
    L.polyline(surroundings.value.rivers, { ...still, color: colour('river'), weight: 1.5 }),
  );
  keepDrawn(map, () => (isOnline.value ? [tiles()] : outlines));
  keepDrawn(map, () => (!isOnline.value && isClose.value ? [rivers.value] : []));
  const above = { color: colour('route'), weight: 3, opacity: 0.55, interactive: false, pane: 'route' };
  keepDrawn(map, () => [L.polyline(findings.value.route?.line.map(latLng) ?? [], above)]);
}

/** A line that crosses the 180th meridian runs on past it, not back across the map. */
function unbroken(line: readonly Position[]): L.LatLngTuple[] {
  let last = line[0][0];
  const points = line.map(([lon, lat]): L.LatLngTuple => [lat, (last = lon + 360 * Math.round((last - lon) / 360))]);
  const turns = Math.round(points[points.length >> 1][1] / 360);
  return points.map(([lat, lon]) => [lat, lon - 360 * turns]);
}

function tiles(): L.Layer {
  const options = { attribution: '© OpenStreetMap contributors', referrerPolicy: 'origin' } as const;
  return L.tileLayer(`${TILE_HOST}/{z}/{x}/{y}.png`, options).once('tileerror', () => {
    isOnline.value = false;
    complain('OpenStreetMap did not answer, so the built-in map is back.');
  });
}

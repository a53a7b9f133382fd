/** Geometry on a spherical Earth. Angles are in degrees, and azimuths run clockwise from north. */

export interface Point {
  readonly lat: number;
  readonly lon: number;
}

export interface Circle extends Point {
  readonly radiusKm: number;
}

export const EARTH_RADIUS_KM = 6371.0088;
export const RADIANS = Math.PI / 180;
export const KM_PER_DEGREE = EARTH_RADIUS_KM * RADIANS;

/** In a line of output, the figures of a place that was not found are all null. */
type OrNowhere<Shape> = { readonly [Figure in keyof Shape]: number | null };

export function pointOf({ lat, lon }: OrNowhere<Point>): Point | undefined {
  return lat === null || lon === null ? undefined : { lat, lon };
}

export function circleOf({ lat, lon, radiusKm }: OrNowhere<Circle>): Circle | undefined {
  return lat === null || lon === null ? undefined : { lat, lon, radiusKm: radiusKm ?? 0 };
}

/** The same longitude, or turn, from -180 up to 180. Takes any from -540 up. */
export function wrapped(degrees: number): number {
  return ((degrees + 540) % 360) - 180;
}

export function distanceKm(a: Point, b: Point): number {
  const north = Math.sin(((b.lat - a.lat) * RADIANS) / 2);
  const east = Math.sin(((b.lon - a.lon) * RADIANS) / 2);
  const haversine = north * north + Math.cos(a.lat * RADIANS) * Math.cos(b.lat * RADIANS) * east * east;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** The heading in which the shortest way to `to` sets out, from 0 up to 360. */
export function azimuth(from: Point, to: Point): number {
  const [lat, toLat, lons] = [from.lat * RADIANS, to.lat * RADIANS, (to.lon - from.lon) * RADIANS];
  const east = Math.sin(lons) * Math.cos(toLat);
  const north = Math.cos(lat) * Math.sin(toLat) - Math.sin(lat) * Math.cos(toLat) * Math.cos(lons);
  return (Math.atan2(east, north) / RADIANS + 360) % 360;
}

export function destination(from: Point, heading: number, km: number): Point {
  const [lat, course, arc] = [from.lat * RADIANS, heading * RADIANS, km / EARTH_RADIUS_KM];
  const sine = Math.sin(lat) * Math.cos(arc) + Math.cos(lat) * Math.sin(arc) * Math.cos(course);
  const lons = Math.atan2(Math.sin(course) * Math.sin(arc) * Math.cos(lat), Math.cos(arc) - Math.sin(lat) * sine);
  return { lat: Math.asin(sine) / RADIANS, lon: wrapped(from.lon + lons / RADIANS) };
}

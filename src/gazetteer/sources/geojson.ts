/** GeoJSON features: points are places, lines are rivers or roads, and polygons are areas. */
import { Fault } from '../../fault.ts';
import { distanceKm, type Point } from '../../runtime/spatial/sphere.ts';
import { circleRoundArea, circleRoundLines } from '../geometry.ts';
import type { FeatureClass } from '../place.ts';
import { attributeReader, type Attributes } from './attributes.ts';
import { checkDegrees, type Input, readRow, type Sink, wholeText } from './reader.ts';

type Json = Partial<Record<string, unknown>>;

interface Course {
  readonly attributes: Attributes;
  readonly lines: Point[][];
}

/** Maps cut a river into features, and leave gaps at its lakes. Pieces of one name this close are one river. */
const WIDEST_GAP_KM = 30;
/** An extent of 0 would make a line a point. */
const LEAST_EXTENT_KM = 0.01;

export async function readGeoJson(input: Input, sink: Sink): Promise<void> {
  const { file } = input;
  const courses = new Map<string, Course[]>();
  for (const [number, feature] of featuresOf(await wholeText(input), file).entries()) {
    readRow(sink, { file: `${file}, feature ${number + 1}` }, () => {
      const course = readFeature(objectOf(feature), file, sink);
      if (course) courses.set(course.attributes.name, join(course, courses.get(course.attributes.name) ?? []));
    });
  }
  for (const { attributes, lines } of [...courses.values()].flat()) {
    const { lat, lon, radiusKm } = circleRoundLines(lines);
    sink.add({ ...attributes, lat, lon, lines, extentKm: Math.max(radiusKm, LEAST_EXTENT_KM) });
  }
}

function featuresOf(text: string, file: string): unknown[] {
  let json: Json;
  try {
    json = objectOf(JSON.parse(text));
  } catch (error) {
    throw new Fault(`this is not JSON: ${(error as SyntaxError).message}`, { file });
  }
  if (Array.isArray(json.features)) return json.features;
  if (json.type === 'Feature') return [json];
  throw new Fault('this is not GeoJSON: it has no "features"', { file });
}

/** Adds a point or an area at once, and gives a line back, since more of it may follow. */
function readFeature(feature: Json, file: string, sink: Sink): Course | undefined {
  if (feature.geometry === null) return undefined;
  const { type, coordinates } = objectOf(feature.geometry);
  const properties = Object.entries({ id: feature.id, ...objectOf(feature.properties) });
  const read = attributeReader(
    properties.map(([key]) => key),
    file,
  );
  const attributes = (usual: FeatureClass): Attributes =>
    read(
      properties.map(([, value]) => cellOf(value)),
      usual,
    );
  const parts = (): unknown[] => (String(type).startsWith('Multi') ? listOf(coordinates) : [coordinates]);

  switch (type) {
    case 'Point':
    case 'MultiPoint':
      sink.add({ ...attributes('P'), ...pointOf(parts()[0]) });
      return undefined;
    case 'LineString':
    case 'MultiLineString':
      return { attributes: attributes('H'), lines: parts().map(lineOf) };
    case 'Polygon':
    case 'MultiPolygon': {
      const { lat, lon, radiusKm } = circleRoundArea(parts().map((rings) => lineOf(listOf(rings)[0])));
      sink.add({ ...attributes('A'), lat, lon, extentKm: radiusKm });
      return undefined;
    }
    default:
      throw new Fault(`its geometry is ${type ? `a ${String(type)}` : 'missing'}; give a point, a line or a polygon`);
  }
}

function join(course: Course, namesakes: readonly Course[]): Course[] {
  const touching = namesakes.filter((other) => endsNear(course, other) || endsNear(other, course));
  const parts = [...touching, course];
  const whole = { attributes: parts[0].attributes, lines: parts.flatMap((part) => part.lines) };
  return [...namesakes.filter((other) => !touching.includes(other)), whole];
}

function endsNear(a: Course, b: Course): boolean {
  const ends = a.lines.flatMap((line) => [line[0], line[line.length - 1]]);
  return b.lines.some((line) => line.some((vertex) => ends.some((end) => distanceKm(end, vertex) <= WIDEST_GAP_KM)));
}

function objectOf(value: unknown): Json {
  return typeof value === 'object' && value !== null ? value : {};
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(cellOf).join(';');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function listOf(value: unknown): unknown[] {
  if (Array.isArray(value) && value.length > 0) return value;
  throw new Fault("its coordinates are missing, or are not nested as its geometry's type needs");
}

function lineOf(positions: unknown): Point[] {
  return listOf(positions).map(pointOf);
}

function pointOf(position: unknown): Point {
  const [lon, lat] = listOf(position).map((value) => (typeof value === 'number' ? value : undefined));
  return { lat: checkDegrees('latitude', lat, cellOf(lat)), lon: checkDegrees('longitude', lon, cellOf(lon)) };
}

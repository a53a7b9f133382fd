/** GeoJSON features: points are places, lines are rivers or roads, and polygons are areas. */
import { Fault } from '../../fault.ts';
import { parseDecimal } from '../../formats/table.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';
import { circleRoundArea, circleRoundLines } from '../geometry.ts';
import type { FeatureClass } from '../place.ts';
import { attributeReader, type Attributes } from './attributes.ts';
import { type Course, joinCourses } from './courses.ts';
import { checkDegrees, type Input, readRow, type Sink, wholeText } from './reader.ts';

type Json = Partial<Record<string, unknown>>;

/** An extent of 0 would make a line a point. */
const LEAST_EXTENT_KM = 0.01;

export async function readGeoJson(input: Input, sink: Sink): Promise<void> {
  const { file } = input;
  const pieces: Course[] = [];
  for (const [number, feature] of featuresOf(await wholeText(input), file).entries()) {
    readRow(sink, { file: `${file}, feature ${number + 1}` }, () => {
      const course = readFeature(objectOf(feature), file, sink);
      if (course) pieces.push(course);
    });
  }
  for (const { attributes, lines } of joinCourses(pieces)) {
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
  const parts = (): unknown[] => (cellOf(type).startsWith('Multi') ? listOf(coordinates) : [coordinates]);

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
      throw new Fault(`its geometry is ${type ? `a ${cellOf(type)}` : 'missing'}; give a point, a line or a polygon`);
  }
}

function objectOf(value: unknown): Json {
  return typeof value === 'object' && value !== null ? value : {};
}

function cellOf(value: unknown): string {
  return [value]
    .flat()
    .filter((item) => typeof item === 'string' || typeof item === 'number')
    .join(';');
}

function listOf(value: unknown): unknown[] {
  if (Array.isArray(value) && value.length > 0) return value;
  throw new Fault("its coordinates are missing, or are not nested as its geometry's type needs");
}

function lineOf(positions: unknown): Point[] {
  return listOf(positions).map(pointOf);
}

function pointOf(position: unknown): Point {
  const [lon, lat] = listOf(position).map((value) => (typeof value === 'number' ? value : parseDecimal(cellOf(value))));
  return { lat: checkDegrees('latitude', lat, cellOf(lat)), lon: checkDegrees('longitude', lon, cellOf(lon)) };
}

/** GeoJSON (RFC 7946): a point for each site, or a null geometry if it is unplaced. */
import type { Feature, Geometry } from 'geojson';
import type { Circle } from '../../runtime/spatial/sphere.ts';
import type { Result, WriteOptions } from '../result.ts';
import { listSites } from './annotate.ts';
import { circle, roundDegrees } from './circle.ts';
import { arrayOf } from './json.ts';
import type { Site } from './site.ts';

export async function* writeGeoJson(
  results: AsyncIterable<Result>,
  { areas, versions }: WriteOptions,
): AsyncGenerator<string> {
  async function* features(): AsyncGenerator<string> {
    for await (const site of listSites(results)) {
      yield JSON.stringify(pointOf(site));
      if (areas && site.position?.radiusKm) yield JSON.stringify(areaOf(site, site.position));
    }
  }
  yield `{"type":"FeatureCollection",${versions ? `"versions":${JSON.stringify(versions)},` : ''}"features":`;
  yield* arrayOf(features());
  yield '}\n';
}

/** The pack's fields are properties of their own, so that a GIS shows each as a column. */
function pointOf(site: Site): Feature<Geometry | null> {
  const { id, name, document, position, how, reason, record, variants, wording, mentions, fields } = site;
  const own = {
    name,
    document,
    radiusKm: position?.radiusKm ?? null,
    how,
    reason,
    record: record?.id,
    gazetteer: record?.source,
    wording,
    mentions,
  };
  const named = Object.entries(fields).map(
    ([field, value]) => [Object.hasOwn(own, field) || field === 'id' ? `field_${field}` : field, value] as const,
  );
  return {
    type: 'Feature',
    id,
    geometry: position ? { type: 'Point', coordinates: [position.lon, position.lat].map(roundDegrees) } : null,
    properties: { ...own, ...(variants.length > 0 && { variants }), ...Object.fromEntries(named) },
  };
}

function areaOf({ id, name, document }: Site, position: Circle): Feature {
  const { radiusKm } = position;
  return {
    type: 'Feature',
    id: `${id}#area`,
    geometry: circle(position, radiusKm),
    properties: { name, document, radiusKm, areaOf: id },
  };
}

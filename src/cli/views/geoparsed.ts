/** A document's places, for people. */
import { distinctBy } from '../../base/multimap.ts';
import type { GeocodedMention } from '../../geoparse/geocode/geoparsed.ts';
import type { View } from '../run.ts';
import { excerpt, type Paint } from '../terminal.ts';

const WIDEST_NAME = 28;

/** One line for each place, at its first mention. */
export const viewGeoparsed: View<'geoparse'> = ({ line: { id, mentions } }, paint) => {
  const firsts = distinctBy(mentions, ({ place }) => place);
  const names = firsts.map(({ text }) => excerpt(text, WIDEST_NAME));
  const width = names.reduce((widest, name) => Math.max(widest, name.length), 0);
  const lines = firsts.map((mention, i) => `  ${paint('cyan', names[i].padEnd(width))}  ${describe(mention, paint)}`);
  return [paint('bold', id), ...(lines.length > 0 ? lines : [paint('dim', '  no places')]), ''].join('\n');
};

function describe({ lat, lon, radiusKm, how, reason, record }: GeocodedMention, paint: Paint): string {
  if (lat === null || lon === null || radiusKm === null) return `${paint('yellow', how)}: ${reason}`;
  const point = `${lat.toFixed(3).padStart(7)} ${lon.toFixed(3).padStart(8)} ${`±${Math.ceil(radiusKm)}`.padStart(5)} km`;
  const found = record ? `${record.name} (${[record.country, record.source].filter(Boolean).join(', ')})` : how;
  return `${point}  ${found}  ${paint('dim', excerpt(reason))}`;
}

/** Linked Places TSV 0.5, which the World Historical Gazetteer takes. */
import { Fault } from '../../fault.ts';
import { describeVersions, type Result, type WriteOptions } from '../result.ts';
import { tidy } from '../text.ts';
import { listSites } from './annotate.ts';
import { type Cell, spreadsheetCell } from './cells.ts';
import { roundDegrees } from './circle.ts';
import { authorityOf, type Site } from './site.ts';

/** Linked Places lacks GeoNames' undersea and vegetation classes. */
const NEAREST_CLASS: Readonly<Partial<Record<string, string>>> = { U: 'H', V: 'L' };

/** A class is required, and most places that no gazetteer has are settlements. */
const DEFAULT_CLASS = 'P';

const MATCH_PREFIX = { geonames: 'gn', wikidata: 'wd' } as const;

export async function* writeLinkedPlaces(
  results: AsyncIterable<Result>,
  options: WriteOptions,
): AsyncGenerator<string> {
  const { title, year, language } = options.source ?? {};
  if (!title || year === undefined) {
    throw new Fault(
      'Linked Places needs the title and year of the source: give --source-title and --source-year, or "source" in pack.yaml',
    );
  }
  const method = describeVersions(options) || 'rulec';
  const columns: Record<string, (site: Site) => Cell> = {
    id: ({ id }) => id,
    title: ({ name }) => name,
    title_source: () => title,
    attestation_year: () => year,
    fclasses: ({ record }) =>
      record?.featureClass ? (NEAREST_CLASS[record.featureClass] ?? record.featureClass) : DEFAULT_CLASS,
    ccodes: ({ record }) => record?.country,
    matches: matchOf,
    variants: ({ variants }) =>
      variants.map((name) => name.replace(/[;@]/g, ' ') + (language ? `@${language}` : '')).join(';'),
    lon: ({ position }) => position && roundDegrees(position.lon),
    lat: ({ position }) => position && roundDegrees(position.lat),
    approximation: ({ position }) => position?.radiusKm || null,
    geo_source: ({ position, record }) => position && [record?.source, method].filter(Boolean).join(' | '),
    description: ({ position, wording, reason }) => [wording, position ? '' : reason].filter(Boolean).join(' | '),
  };
  yield line(Object.keys(columns));
  for await (const site of listSites(results)) yield line(Object.values(columns).map((cell) => cell(site)));
}

function matchOf(site: Site): Cell {
  const match = authorityOf(site);
  return match && `${MATCH_PREFIX[match.authority]}:${match.key}`;
}

/** The format has no quoting, so a cell can hold no tab or line break, nor start with what readers take for a quote. */
function line(cells: readonly Cell[]): string {
  const plain = cells.map((cell) => (typeof cell === 'string' ? tidy(cell).replace(/^"/, '“') : cell));
  return `${plain.map(spreadsheetCell).join('\t')}\n`;
}

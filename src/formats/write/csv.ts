/** CSV for spreadsheets: a site a row under Darwin Core's terms, or a phrase a row. */
import Papa from 'papaparse';
import { describeVersions, type Result, type WriteOptions } from '../result.ts';
import { annotate, listSites } from './annotate.ts';
import { type Cell, spreadsheetCell } from './cells.ts';
import { roundDegrees } from './circle.ts';
import { authorityOf, type Site } from './site.ts';

/** Without it Excel takes UTF-8 for the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Darwin Core's separator for the items of a list. */
const LIST = ' | ';

/** Darwin Core's radius is a bound, so one that is not must say so. */
const RADIUS_REMARK = 'The uncertainty is meant to hold the place nine times in ten.';

/** The header waits for this many sites, to learn what fields they have. */
const SITES_SURVEYED = 1000;

type Columns = readonly (readonly [name: string, cell: (site: Site) => Cell])[];

export async function* writeCsv(results: AsyncIterable<Result>, options: WriteOptions): AsyncGenerator<string> {
  yield* writeRows(options.job === 'parse' ? phraseRows(results, options) : siteRows(results, options));
}

/** Any table, header included, as a spreadsheet must get it. */
export async function* writeRows(rows: Iterable<Cell[]> | AsyncIterable<Cell[]>): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK;
  for await (const row of rows) {
    // A spreadsheet may split at semicolons and tabs too, and a formula could start after one.
    yield `${Papa.unparse([row.map(spreadsheetCell)], { quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n`;
  }
}

async function* phraseRows(results: AsyncIterable<Result>, options: WriteOptions): AsyncGenerator<Cell[]> {
  const versions = options.versions ? [describeVersions(options)] : [];
  yield ['document', 'type', 'start', 'end', 'text', 'value', ...versions.map(() => 'versions')];
  for await (const { document, marks } of annotate(results)) {
    if (marks.length === 0) yield [document.id, '', '', '', '', '', ...versions];
    for (const { type, start, end, value } of marks) {
      yield [document.id, type, start, end, document.text.slice(start, end), toCell(value), ...versions];
    }
  }
}

async function* siteRows(results: AsyncIterable<Result>, options: WriteOptions): AsyncGenerator<Cell[]> {
  const sites = listSites(results);
  const first: Site[] = [];
  for (let next; first.length < SITES_SURVEYED && !(next = await sites.next()).done;) first.push(next.value);

  const core = darwinCore(options);
  const own = options.job === 'geoparse' ? MENTION_COLUMNS : fieldColumns(first, core, options);
  const columns = [...core, ...own];
  const rowOf = (site: Site): Cell[] => columns.map(([, cell]) => cell(site));
  yield columns.map(([name]) => name);
  yield* first.map(rowOf);
  for await (const site of sites) yield rowOf(site);
}

function darwinCore(options: WriteOptions): Columns {
  const protocol = [`rulec ${options.job}`, describeVersions(options)].filter(Boolean).join(LIST);
  return [
    ['locationID', ({ id }) => id],
    ['locality', ({ name }) => name],
    ['verbatimLocality', ({ wording, mentions }) => wording ?? mentions?.[0].text],
    ['decimalLatitude', ({ position }) => position && roundDegrees(position.lat)],
    ['decimalLongitude', ({ position }) => position && roundDegrees(position.lon)],
    ['geodeticDatum', ({ position }) => position && 'EPSG:4326'],
    // Zero is not a valid uncertainty.
    [
      'coordinateUncertaintyInMeters',
      ({ position }) => (position?.radiusKm ? Math.max(1, Math.round(position.radiusKm * 1000)) : null),
    ],
    ['countryCode', ({ record }) => record?.country],
    ['locationAccordingTo', () => options.source?.title],
    ['georeferenceProtocol', () => protocol],
    [
      'georeferenceSources',
      (site) => site.record && [site.record.source, authorityOf(site)?.uri ?? site.record.id].join(LIST),
    ],
    ['georeferenceVerificationStatus', verificationStatus],
    [
      'georeferenceRemarks',
      ({ reason, position }) => [reason, position?.radiusKm && RADIUS_REMARK].filter(Boolean).join(LIST),
    ],
  ];
}

function verificationStatus({ position, how }: Site): string {
  if (!position) return 'unable to georeference';
  return how === 'pinned' ? 'verified by contributor' : 'requires verification';
}

const MENTION_COLUMNS: Columns = [
  ['variants', ({ variants }) => variants.join(LIST)],
  ['mentions', ({ mentions }) => mentions?.length],
  ['documents', ({ mentions }) => [...new Set(mentions?.map(({ document }) => document))].join(LIST)],
];

/**
 * A column for each field of the first sites, the commonest first, and for each that the pack declares. Any other, or
 * one whose name a column has already, goes to Darwin Core's `dynamicProperties`.
 */
function fieldColumns(first: readonly Site[], core: Columns, { fields: declared = [] }: WriteOptions): Columns {
  const counts = new Map(declared.map((name) => [name, 0]));
  for (const name of first.flatMap(({ fields }) => Object.keys(fields))) counts.set(name, (counts.get(name) ?? 0) + 1);
  const others = ({ fields }: Site): Cell => {
    const entries = Object.entries(fields).filter(([name]) => !counts.has(name));
    return entries.length > 0 ? JSON.stringify(Object.fromEntries(entries)) : null;
  };
  const fixed: Columns = [
    ['dynamicProperties', others],
    ['document', ({ document }) => document],
  ];
  for (const [name] of [...core, ...fixed]) counts.delete(name);
  const commonest = [...counts].sort(([, a], [, b]) => b - a);
  return [
    ...fixed,
    ...commonest.map(
      ([name]) => [name, ({ fields }: Site) => (Object.hasOwn(fields, name) ? toCell(fields[name]) : null)] as const,
    ),
  ];
}

function toCell(value: unknown): Cell {
  if (Array.isArray(value)) return value.map(toCell).join(LIST);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as Cell);
}

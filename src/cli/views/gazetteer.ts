/** A gazetteer's sources and matches, as tables for people. */
import type { NameMatch, SourceSummary } from '../../gazetteer/index.ts';
import { type Paint, printable } from '../terminal.ts';

export type Column<Row> = readonly [heading: string, cell: (row: Row) => string];

export const count = (number: number): string => number.toLocaleString('en');

export const SOURCE_COLUMNS: readonly Column<SourceSummary>[] = [
  ['Source', ({ name }) => name],
  ['Places', ({ places }) => count(places)],
  ['Version', ({ version = '' }) => version],
];

export const MATCH_COLUMNS: readonly Column<NameMatch>[] = [
  ['Score', ({ score }) => score.toFixed(2)],
  ['Place', ({ place }) => [place.name, place.country].filter(Boolean).join(', ')],
  ['Kind', ({ place }) => place.featureCode],
  ['Position', ({ place }) => `${place.lat.toFixed(4)}, ${place.lon.toFixed(4)}`],
  ['Population', ({ place }) => (place.population ? count(place.population) : '')],
  ['Source', ({ place }) => place.source],
  ['Why', ({ reason }) => reason],
];

export function tabulate<Row>(rows: readonly Row[], columns: readonly Column<Row>[], paint: Paint): string {
  const lines = [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cell]) => printable(cell(row)))),
  ];
  const widths = columns.map((_, at) => lines.reduce((most, cells) => Math.max(most, cells[at].length), 0));
  const [headings, ...body] = lines.map((cells) =>
    cells
      .map((cell, at) => cell.padEnd(widths[at]))
      .join('  ')
      .trimEnd(),
  );
  return `${[paint('bold', headings), ...body].join('\n')}\n`;
}

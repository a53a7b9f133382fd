/** A gazetteer's sources and matches, as tables for people. */
import { figure } from '../../base/figures.ts';
import type { NameMatch, SourceSummary } from '../../gazetteer/index.ts';
import { columns } from '../reports.ts';
import { type Paint, printable } from '../terminal.ts';

export type Column<Row> = readonly [heading: string, cell: (row: Row) => string];

export const SOURCE_COLUMNS: readonly Column<SourceSummary>[] = [
  ['Source', ({ name }) => name],
  ['Places', ({ places }) => figure(places)],
  ['Version', ({ version = '' }) => version],
];

export const MATCH_COLUMNS: readonly Column<NameMatch>[] = [
  ['Score', ({ score }) => score.toFixed(2)],
  ['Place', ({ place }) => [place.name, place.country].filter(Boolean).join(', ')],
  ['Kind', ({ place }) => place.featureCode],
  ['Position', ({ place }) => `${place.lat.toFixed(4)}, ${place.lon.toFixed(4)}`],
  ['Population', ({ place }) => (place.population ? figure(place.population) : '')],
  ['Source', ({ place }) => place.source],
  ['Why', ({ reason }) => reason],
];

export function tabulate<Row>(rows: readonly Row[], layout: readonly Column<Row>[], paint: Paint): string {
  const lines = [
    layout.map(([heading]) => heading),
    ...rows.map((row) => layout.map(([, cell]) => printable(cell(row)))),
  ];
  const [headings, ...body] = columns(lines);
  return `${[paint('bold', headings), ...body].join('\n')}\n`;
}

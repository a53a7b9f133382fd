/** Reads the file of a `list("file.csv")`. */
import { Fault } from '../../fault.ts';
import { findColumn, parseDecimal, parseTable, parseWordLines, type Row, type Table } from '../../formats/table.ts';
import { fold, wordsOf } from '../../runtime/match/scanner.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import { LIMITS } from '../limits.ts';
import { remembering } from '../remember.ts';
import type { List } from '../rule-set.ts';
import { lineAt, type Source } from '../source.ts';

export const readList = remembering((source, report): List | undefined => {
  const table = readTable(source, report);
  if (table === undefined) return undefined;
  if (table.rows.length > LIMITS.listRows) {
    report(diagnostics.tooLarge(lineAt(source, 1), 'this list has more rows', LIMITS.listRows));
    return undefined;
  }

  const byEntry = new Map<string, Row>();
  for (const row of table.rows) {
    const entry = wordsOf(row.cells[0]).map(fold).join(' ');
    const first = byEntry.get(entry);
    if (entry === '') report(diagnostics.badList(lineAt(source, row.line), 'this row has nothing in its first column'));
    else if (first) report(diagnostics.duplicateKey(lineAt(source, row.line), row.cells[0], first.line));
    else byEntry.set(entry, row);
  }

  const kept = [...byEntry.values()];
  const numeric = table.columns.map((_, column) =>
    kept.every(({ cells }) => cells[column] === '' || parseDecimal(cells[column]) !== undefined),
  );
  const read = (cell: string, column: number): string | number | null =>
    numeric[column] ? (parseDecimal(cell) ?? null) : cell || null;
  return {
    source,
    columns: table.columns,
    entries: [...byEntry.keys()],
    rows: kept.map(({ cells }) => cells.map(read)),
  };
});

/** A header may be in any letter case, so each column takes the spelling of the field that the rules mean by it. */
export function spelledAs(fields: readonly string[], list: List): List {
  const columns = list.columns.map((column) => {
    const field = fields.includes(column) ? undefined : (fields[findColumn(fields, column)] as string | undefined);
    return field === undefined || list.columns.includes(field) ? column : field;
  });
  return columns.every((column, at) => column === list.columns[at]) ? list : { ...list, columns };
}

function readTable(source: Source, report: Report): Table | undefined {
  // Excel saves tables as .txt too, with tabs.
  const isPlain = /\.txt$/i.test(source.path) && !/\S\t+\S/.test(source.text);
  if (isPlain) return { columns: ['word'], rows: parseWordLines(source.text) };
  const onFault = ({ reason, whereabouts }: Fault): void =>
    report(diagnostics.badList(lineAt(source, whereabouts.line ?? 1), reason));
  try {
    const table = parseTable(source.text, { file: source.path, onFault });
    if (table.columns.length === 0) throw new Fault('this list is empty, without even a header');
    return table;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    onFault(error);
    return undefined;
  }
}

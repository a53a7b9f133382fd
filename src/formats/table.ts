/** CSV and TSV as spreadsheets save them: any usual delimiter, a title above the header, empty rows, decimal commas. */
import { Fault } from '../fault.ts';
import { findHeader, type Header, type HeaderOptions, isEmpty } from './header.ts';
import { type Row, RowSplitter } from './rows.ts';
import { splitLines } from './text.ts';

export { type ColumnName, findColumn } from './header.ts';
export type { Row } from './rows.ts';

export interface TableOptions extends HeaderOptions {
  /** Takes each bad row, which is then left out. By default the first is thrown. */
  readonly onFault?: (fault: Fault) => void;
}

export interface Table {
  /** As written; `findColumn` looks one up. None if the file is empty. */
  readonly columns: readonly string[];
  /** Each has a cell for every column, trimmed and composed (NFC). */
  readonly rows: readonly Row[];
}

export function parseTable(text: string, options: TableOptions): Table {
  const { file, onFault } = options;
  const lines = splitLines(text.normalize().replace(/^\uFEFF/, ''));
  const header = findHeader(lines, options);
  if (!header) return { columns: [], rows: [] };

  const splitter = new RowSplitter(file, header.delimiter);
  const rows: Row[] = [];
  for (const row of fitRows([...splitter.push(lines), ...splitter.end()], header, file)) {
    if (!(row instanceof Fault)) rows.push({ line: row.line, cells: row.cells.map((cell) => cell.trim()) });
    else if (onFault) onFault(row);
    else throw row;
  }
  return { columns: header.columns, rows };
}

/** The rows under the header that are not empty, each cut or padded to its width. */
export function* fitRows(rows: Iterable<Row | Fault>, header: Header, file: string): Generator<Row | Fault> {
  const width = header.columns.length;
  for (const row of rows) {
    if (row instanceof Fault) {
      if ((row.whereabouts.line ?? 0) > header.line) yield row;
    } else if (row.line > header.line && !isEmpty(row)) {
      const { line, cells } = row;
      if (cells.length === width) yield row;
      else if (isEmpty({ line, cells: cells.slice(width) })) {
        yield { line, cells: header.columns.map((_, i) => cells[i] ?? '') };
      } else {
        const counts = `this row has ${cells.length} cells and the header ${width}`;
        yield new Fault(`${counts}; put a cell that holds ${JSON.stringify(header.delimiter)} in quotes`, {
          file,
          line,
        });
      }
    }
  }
}

/** A number with a decimal point or comma, and perhaps spaces between its thousands. Anything else gives nothing. */
export function parseDecimal(cell: string): number | undefined {
  const plain = cell
    .trim()
    .replace('−', '-')
    .replace(',', '.')
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '');
  const number = /^[+-]?(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** A `.txt` list has an item a line, and no header. Empty lines, and those that start with `#`, are left out. */
export function parseWordLines(text: string): Row[] {
  return splitLines(text.normalize())
    .map(({ number, text }) => ({ line: number, cells: [text.trim()] }))
    .filter(({ cells: [item] }) => item !== '' && !item.startsWith('#'));
}

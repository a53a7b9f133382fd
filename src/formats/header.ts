/** Finds a table's header, and with it the delimiter, under whatever a spreadsheet saved above it. */
import { figure } from '../base/figures.ts';
import { Fault } from '../fault.ts';
import { MAX_COLUMNS } from './limits.ts';
import { NO_DELIMITER, type Row, RowSplitter } from './rows.ts';
import type { Line } from './text.ts';

/** A column's name, or the names that it may go by, the usual one first. */
export type ColumnName = string | readonly string[];

export interface HeaderOptions {
  readonly file: string;
  /** The header is the first row that has all these columns. Without them it is the first row that is no title. */
  readonly required?: readonly ColumnName[];
  /** Added to the fault for a missing column, to say how to mend it. */
  readonly advice?: string;
}

export interface Header {
  readonly line: number;
  readonly delimiter: string;
  /** As written, but trimmed and composed. A column without a name is ''. */
  readonly columns: readonly string[];
}

/** How far below the first text a header may stand: room for a title, notes and empty rows. */
export const HEADER_LINES = 50;

/** Excel's "sep=;" line, and a note such as "# exported: today". */
const NO_HEADER = /^"?(sep=."?\s*$|# [^,;\t]*:)/i;

const DELIMITERS = ['\t', ';', ',', '|'];

/** The rows that are not empty, as one delimiter splits them. */
interface Reading {
  readonly delimiter: string;
  readonly rows: readonly Row[];
}

/** `lines` are the file's first. Gives nothing if they are all empty. */
export function findHeader(lines: readonly Line[], options: HeaderOptions): Header | undefined {
  const { file, required = [] } = options;
  const top = fromFirstText(lines)
    .slice(0, HEADER_LINES)
    .filter(({ text }) => !NO_HEADER.test(text));
  const readings = DELIMITERS.map((delimiter) => readWith(delimiter, top, file));
  const single = readWith(NO_DELIMITER, top, file);
  if (single.rows.length === 0) return undefined;

  const likeliest = firstOf(readings.flatMap(headerByShape)) ?? headerAt(single.rows[0], NO_DELIMITER);
  if (likeliest.columns.length > MAX_COLUMNS) {
    throw new Fault(`this table is wider than the limit of ${figure(MAX_COLUMNS)} columns`, {
      file,
      line: likeliest.line,
    });
  }
  const lacks = ({ columns }: Header): ColumnName[] => required.filter((name) => findColumn(columns, name) < 0);
  const fitting = ({ rows, delimiter }: Reading): Header[] =>
    rows.map((row) => headerAt(row, delimiter)).filter((header) => lacks(header).length === 0);
  const header = lacks(likeliest).length === 0 ? likeliest : firstOf([...readings, single].flatMap(fitting));
  if (!header) throw missingColumns(likeliest, lacks(likeliest), options);
  for (const name of required) refuseTwin(header, name, file);
  return header;
}

export function fromFirstText(lines: readonly Line[]): Line[] {
  const first = lines.findIndex(({ text }) => text.trim() !== '');
  return first < 0 ? [] : lines.slice(first);
}

function refuseTwin({ columns, line }: Header, name: ColumnName, file: string): void {
  const index = findColumn(columns, name);
  if (findColumn(columns.slice(index + 1), columns[index]) < 0) return;
  throw new Fault(`two columns are named "${columns[index]}"; rename one`, { file, line });
}

/** The index of a column, or -1. Letter case, spaces, hyphens and underscores do not count. */
export function findColumn(columns: readonly string[], name: ColumnName): number {
  const keys = columns.map(columnKey);
  const indexes = [name].flat().map((alternative) => keys.indexOf(columnKey(alternative)));
  return indexes.find((index) => index >= 0) ?? -1;
}

function columnKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

export function isEmpty({ cells }: Row): boolean {
  return cells.every((cell) => cell.trim() === '');
}

function readWith(delimiter: string, lines: readonly Line[], file: string): Reading {
  const splitter = new RowSplitter(file, delimiter);
  const rows = [...splitter.push(lines), ...splitter.end()];
  return { delimiter, rows: rows.filter((row): row is Row => !(row instanceof Fault) && !isEmpty(row)) };
}

/**
 * The first row with several filled cells, if the rows under it are mostly split too. What stands above it are titles
 * only if it plainly holds names: the table may as well have one column, with cells such as "1,5" or "Tripoli, Syria".
 */
function headerByShape({ rows, delimiter }: Reading): Header[] {
  const isSplit = ({ cells }: Row): boolean => cells.length > 1;
  const index = rows.findIndex(({ cells }) => cells.filter((cell) => cell.trim() !== '').length > 1);
  if (index < 0) return rows.length > 0 && rows.every(isSplit) ? [headerAt(rows[0], delimiter)] : [];
  const [header, ...body] = rows.slice(index);
  const fitsBody = body.filter(isSplit).length > body.length / 2;
  const holdsNames = header.cells.every((cell) => /^(\p{L}|$)/u.test(cell));
  const isHeader = index === 0 ? holdsNames || fitsBody || body.length === 0 : holdsNames && fitsBody;
  return isHeader ? [headerAt(header, delimiter)] : [];
}

function headerAt({ line, cells }: Row, delimiter: string): Header {
  return { line, delimiter, columns: cells.map((cell) => cell.trim().normalize()) };
}

/** The topmost, and of those the widest. */
function firstOf(headers: readonly Header[]): Header | undefined {
  return headers.toSorted((a, b) => a.line - b.line || b.columns.length - a.columns.length).at(0);
}

/** How much of a would-be header a fault quotes. */
const QUOTED_LENGTH = 200;

export function missingColumns(
  header: Pick<Header, 'line' | 'columns'>,
  missing: readonly ColumnName[],
  { file, advice }: HeaderOptions,
): Fault {
  const names = missing.map((name) => `"${[name].flat()[0]}"`).join(' or ');
  const found = header.columns.filter(Boolean).join(', ').slice(0, QUOTED_LENGTH);
  const reason = `no column is named ${names} (found: ${found})`;
  return new Fault(advice ? `${reason}; ${advice}` : reason, { file, line: header.line });
}

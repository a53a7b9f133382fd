/** Which columns of a table, or keys of a JSON record, make a document. */
import { Fault } from '../fault.ts';
import type { Passage } from './entries.ts';
import { findColumn, missingColumns } from './header.ts';
import { type DataRecord, field, textField, wrongField } from './record.ts';
import type { Source } from './source.ts';
import { asFault } from './text.ts';

export interface ColumnOptions {
  /** The column or JSON key that holds the text: `text` by default. */
  readonly textColumn?: string;
  /** `id` by default. Records without one are numbered. */
  readonly idColumn?: string;
  /** `headword` by default. */
  readonly headwordColumn?: string;
}

export const COLUMN_ADVICE = 'name the columns with --text-column, --id-column and --headword-column';

/** The text, and any other that the user has named. */
export function requiredColumns({ textColumn = 'text', idColumn, headwordColumn }: ColumnOptions): string[] {
  return [textColumn, idColumn, headwordColumn].filter((name) => name !== undefined);
}

/** Whether a source without a telling extension starts with a header that has the text's column. */
export function looksLikeTable(source: Source, { textColumn }: ColumnOptions): boolean {
  return textColumn !== undefined || hasHeader(source, /[,;\t]/);
}

/** Excel saves its "Text" and "Unicode Text" as tab-separated `.txt` files. */
export function looksLikeSheet(source: Source, { textColumn }: ColumnOptions): boolean {
  return hasHeader(source, /\t/, textColumn);
}

function hasHeader({ opening }: Source, delimiter: RegExp, textColumn = 'text'): boolean {
  const [firstLine] = opening.trimStart().split(/[\r\n]/, 1);
  const names = firstLine.replaceAll('"', '').split(delimiter);
  return names.length > 1 && findColumn(names, textColumn) >= 0;
}

export async function* toPassages(
  records: AsyncIterable<DataRecord | Fault>,
  options: ColumnOptions,
): AsyncGenerator<Passage | Fault> {
  for await (const record of records) yield record instanceof Fault ? record : toPassage(record, options);
}

function toPassage(record: DataRecord, options: ColumnOptions): Passage | Fault {
  const { textColumn = 'text', idColumn = 'id', headwordColumn = 'headword' } = options;
  const { file, line, fields } = record;
  const columns = Object.keys(fields);
  const missing = requiredColumns(options).filter((name) => !columns.includes(name) && findColumn(columns, name) < 0);
  if (missing.length > 0) return missingColumns({ line, columns }, missing, { file, advice: COLUMN_ADVICE });
  const text = field(record, textColumn) ?? '';
  if (typeof text !== 'string') return wrongField(record, textColumn, 'text');
  try {
    return { line, text, id: textField(record, idColumn), headword: textField(record, headwordColumn) };
  } catch (error) {
    return asFault(error, file);
  }
}

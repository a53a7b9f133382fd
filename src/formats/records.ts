/** Reads a file of records, such as a gold file: CSV, TSV, JSON Lines or a JSON array. */
import type { Fault } from '../fault.ts';
import { readCsv } from './csv.ts';
import type { ColumnName } from './header.ts';
import { formatOfSource } from './input-format.ts';
import { readJson, readJsonLines } from './json.ts';
import type { DataRecord } from './record.ts';
import { openSource, type SourceOptions } from './source.ts';
import { asFault } from './text.ts';

export { type DataRecord, field, numberField, textField, wrongField } from './record.ts';

export interface RecordOptions extends SourceOptions {
  /** Columns that a table must have; they tell its header from a title. */
  readonly required?: readonly ColumnName[];
}

/** A bad record is a fault in its place. So is a file that cannot be read on, which then ends. */
export async function* readRecords(file: string, options: RecordOptions = {}): AsyncGenerator<DataRecord | Fault> {
  try {
    const source = await openSource(file, options);
    const format = formatOfSource(source);
    if (format === 'jsonl') yield* readJsonLines(source);
    else if (format === 'json') yield* readJson(source);
    else yield* readCsv(source, { required: options.required });
  } catch (error) {
    yield asFault(error, file);
  }
}

/** A row of a table or a JSON object, read by the names of its fields. */
import { Fault } from '../fault.ts';
import { type ColumnName, findColumn } from './header.ts';
import { parseDecimal } from './table.ts';

export interface DataRecord {
  readonly file: string;
  readonly line: number;
  /** A table's cells are strings, as written. */
  readonly fields: Readonly<Record<string, unknown>>;
}

/** A field's value, whatever the letter case of its name. Null and a blank cell count as absent. */
export function field({ fields }: DataRecord, name: ColumnName): unknown {
  const usual = typeof name === 'string' ? name : name[0];
  const value = Object.hasOwn(fields, usual)
    ? fields[usual]
    : Object.values(fields)[findColumn(Object.keys(fields), name)];
  return value === null || (typeof value === 'string' && value.trim() === '') ? undefined : value;
}

/** Trimmed and composed (NFC). Throws if the field holds a list or an object. */
export function textField(record: DataRecord, name: ColumnName): string | undefined {
  const value = field(record, name);
  if (typeof value === 'object') throw wrongField(record, name, 'text');
  return value === undefined ? undefined : String(value).trim().normalize();
}

/** Takes a decimal comma. Throws if the field holds anything but a number. */
export function numberField(record: DataRecord, name: ColumnName): number | undefined {
  const text = textField(record, name);
  if (text === undefined) return undefined;
  const number = parseDecimal(text);
  if (number === undefined) throw wrongField(record, name, 'a number');
  return number;
}

/** How much of a wrong value a fault quotes. */
const QUOTED_LENGTH = 40;

export function wrongField(record: DataRecord, name: ColumnName, wanted: string): Fault {
  const keys = Object.keys(record.fields);
  const found = JSON.stringify(field(record, name)).slice(0, QUOTED_LENGTH);
  const { file, line } = record;
  return new Fault(`expected ${wanted}, found ${found}`, { file, line, column: keys[findColumn(keys, name)] });
}

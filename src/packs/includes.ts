/**
 * Lets `pack.yaml` keep long settings in files of their own: a mapping in YAML, a list of records in a table, a list
 * of words in plain text. The schema says which a setting is, so a new setting needs no code here.
 */
import { dirname } from 'node:path';
import type { SchemaObject } from 'ajv';
import type { Whereabouts } from '../fault.ts';
import { findColumn, parseDecimal, parseTable, parseWordLines } from '../formats/table.ts';
import { checkValue, type CheckedYaml, parseYaml, type Path } from '../formats/yaml.ts';
import { pathFrom } from './find.ts';
import { PACK_FORMAT } from './pack-file.ts';

/** As much of JSON Schema as is walked here. */
export interface Schema extends SchemaObject {
  readonly type?: string | string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: string[];
  readonly items?: Schema;
}

export type Read = (file: string, namedAt?: Whereabouts) => string;

/** `patternErrorMessage` is also what editors show. */
const FILE_NAMES = {
  mapping: { pattern: '\\.ya?ml$', patternErrorMessage: 'must be a mapping (key: value), or the name of a .yaml file' },
  table: { pattern: '\\.(csv|tsv)$', patternErrorMessage: 'must be a list, or the name of a .csv file' },
  words: { pattern: '\\.txt$', patternErrorMessage: 'must be a list, or the name of a .txt file' },
} as const;
const LIST_SEPARATOR = '|';

function kindOf({ type, items }: Schema): keyof typeof FILE_NAMES | undefined {
  const [main] = [type].flat();
  if (main === 'object') return 'mapping';
  if (main !== 'array') return undefined;
  return items?.properties ? 'table' : items?.type === 'string' ? 'words' : undefined;
}

/** The same schema, but that each setting which can live in a file may be that file's name. */
export function allowIncludes(schema: Schema): Schema {
  if (!schema.properties) return schema;
  const properties = Object.entries(schema.properties).map(([key, setting]) => {
    const kind = kindOf(setting);
    const widened = kind && { type: [setting.type ?? [], 'string'].flat(), ...FILE_NAMES[kind] };
    return [key, { ...allowIncludes(setting), ...widened }] as const;
  });
  return { ...schema, properties: Object.fromEntries(properties) };
}

/** A checked file's value, with the content of each file that it names in the place of the name. */
export function withIncludes<Value>(yaml: CheckedYaml<Value>, schema: Schema, read: Read): Value {
  function fill(value: unknown, setting: Schema, path: Path): unknown {
    if (typeof value === 'string' && kindOf(setting)) {
      const namedAt = yaml.whereIs(path);
      const file = pathFrom(dirname(namedAt.file ?? '.'), value);
      return include(read(file, namedAt), file, setting, read);
    }
    const { properties } = setting;
    if (!properties) return value;
    const entries = Object.entries(value as Record<string, unknown>);
    return Object.fromEntries(entries.map(([key, part]) => [key, fill(part, properties[key] ?? {}, [...path, key])]));
  }
  return fill(yaml.value, schema, []) as Value;
}

function include(text: string, file: string, setting: Schema, read: Read): unknown {
  if (kindOf(setting) === 'mapping') {
    const schema = { ...setting, type: 'object' };
    return withIncludes(parseYaml(text, file, { schema, version: PACK_FORMAT }), schema, read);
  }
  const rows = setting.items?.properties ? readRecords(text, file, setting.items) : readWords(text);
  const values = rows.map(({ value }) => value);
  checkValue(values, setting, ([row, column]) => ({ file, line: rows[Number(row)]?.line, column }));
  return values;
}

interface Row {
  readonly line: number;
  readonly value: unknown;
}

function readWords(text: string): Row[] {
  return parseWordLines(text).map(({ line, cells: [value] }) => ({ line, value }));
}

/** Columns that the schema does not know are the user's notes. */
function readRecords(text: string, file: string, { properties = {}, required }: Schema): Row[] {
  const { columns, rows } = parseTable(text, { file, required });
  const fields = Object.entries(properties).map(([key, schema]) => ({ key, schema, at: findColumn(columns, key) }));
  return rows.map(({ line, cells }) => {
    const filled = fields.filter(({ at }) => cells[at]);
    return { line, value: Object.fromEntries(filled.map(({ key, schema, at }) => [key, fromCell(cells[at], schema)])) };
  });
}

/** A cell that is not of its column's type stays text, for the schema to refuse. */
function fromCell(cell: string, { type, items = {} }: Schema): unknown {
  switch (type) {
    case 'number':
    case 'integer':
      return parseDecimal(cell) ?? cell;
    case 'boolean':
      return /^(true|false)$/i.test(cell) ? cell.toLowerCase() === 'true' : cell;
    case 'array':
      return cell.split(LIST_SEPARATOR).flatMap((item) => (item.trim() ? [fromCell(item.trim(), items)] : []));
    default:
      return cell;
  }
}

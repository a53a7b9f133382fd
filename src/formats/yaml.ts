/** YAML that people write, checked against a JSON Schema, with every fault at its line. */
import { readFileSync } from 'node:fs';
import { Ajv, type ErrorObject, type SchemaObject, type ValidateFunction } from 'ajv';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { memoize, memoizeWeakly } from '../base/memoize.ts';
import { meantBy } from '../base/misspelling.ts';
import { distinctBy } from '../base/multimap.ts';
import { Fault, Faults, type Whereabouts } from '../fault.ts';
import { shipped } from '../shipped.ts';

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

export interface CheckedYaml<Value> {
  readonly value: Value;
  /** The same with its comments, to edit and write back. */
  readonly document: Document;
  /** Where a value stands, for faults that a schema cannot see. */
  readonly whereIs: (path: Path) => Whereabouts;
}

export interface YamlFormat {
  readonly schema: SchemaObject;
  /** The latest `version` that this rulec reads. A later file is refused before its content is judged. */
  readonly version: number;
}

/** A schema that the build generated and the package publishes. */
export const shippedSchema = memoize(
  (name: string) => JSON.parse(readFileSync(shipped(`generated/schemas/${name}.schema.json`), 'utf8')) as SchemaObject,
);

/** Throws `Faults`. Empty text is an empty mapping. */
export function parseYaml<Value>(text: string, file: string, format: YamlFormat): CheckedYaml<Value> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const at = (offset: number): Whereabouts => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const whereIs = (path: Path): Whereabouts => at(offsetOf(document.contents, path, 0));

  // Later errors of syntax are mostly echoes of the first.
  const [slip] = document.errors;
  if (slip) throw new Faults([new Fault(slip.message, at(slip.pos[0]))]);
  const value = contentOf(document, file);
  const { version } = value as { version?: unknown };
  if (typeof version === 'number' && version > format.version) {
    const reason = `this file is in format ${version}, and this rulec reads up to ${format.version}; update rulec`;
    throw new Faults([new Fault(reason, whereIs(['version']))]);
  }
  checkValue(value, format.schema, whereIs);
  return { value: value as Value, document, whereIs };
}

/** Throws `Faults`, in the order of their lines, unless the value fits the schema. */
export function checkValue(value: unknown, schema: SchemaObject, whereIs: (path: Path) => Whereabouts): void {
  const validate = validatorOf(schema);
  if (validate(value)) return;
  const faults = tellingErrors(validate.errors ?? []).map((error) => {
    const path = error.instancePath.split('/').slice(1).map(unescapePointer);
    const { additionalProperty } = error.params as { additionalProperty?: string };
    return new Fault(
      `${subjectOf(path)} ${complaint(error)}`,
      whereIs(additionalProperty ? [...path, additionalProperty] : path),
    );
  });
  const distinct = distinctBy(faults, ({ message }) => message);
  throw new Faults(distinct.sort((a, b) => (a.whereabouts.line ?? 0) - (b.whereabouts.line ?? 0)));
}

function contentOf(document: Document, file: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    // An alias that is not defined, or aliases that multiply without bound.
    throw new Faults([new Fault((error as Error).message, { file })]);
  }
}

const validatorOf = memoizeWeakly((schema: SchemaObject): ValidateFunction => {
  const options = { allErrors: true, verbose: true, strict: false, validateSchema: false, meta: false };
  return new Ajv({ ...options, formats: { regex: isRegExp } }).compile(schema);
});

function isRegExp(source: string): boolean {
  try {
    return new RegExp(source, 'u').unicode;
  } catch {
    return false;
  }
}

/** The offset of the key or item that `path` leads to, or of the nearest one above it that exists. */
function offsetOf(node: unknown, [step, ...rest]: Path, offset: number): number {
  if (isSeq(node) && step !== undefined) {
    const item = node.items[Number(step)];
    return isNode(item) ? offsetOf(item, rest, item.range?.[0] ?? offset) : offset;
  }
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
  return pair && isNode(pair.key) ? offsetOf(pair.value, rest, pair.key.range?.[0] ?? offset) : offset;
}

/** Such as `names.spellings`, or `this item`, which the line identifies better than an index would. */
function subjectOf(path: readonly string[]): string {
  const keys = path.slice(path.findLastIndex((step) => /^\d+$/.test(step)) + 1);
  return keys.join('.') || (path.length > 0 ? 'this item' : 'this file');
}

function unescapePointer(step: string): string {
  return step.replaceAll('~1', '/').replaceAll('~0', '~');
}

/** Where a value may take several shapes, Ajv complains of each. Keep the complaints about the shape that it has. */
function tellingErrors(errors: readonly ErrorObject[]): ErrorObject[] {
  const specific = errors.filter(({ keyword }) => !['anyOf', 'oneOf', 'if'].includes(keyword));
  const choices = new Set(errors.filter((error) => !specific.includes(error)).map((error) => error.instancePath));
  return specific.filter(
    ({ keyword, instancePath }) =>
      keyword !== 'type' ||
      !choices.has(instancePath) ||
      !specific.some((other) =>
        other.instancePath === instancePath
          ? other.keyword !== 'type'
          : other.instancePath.startsWith(`${instancePath}/`),
      ),
  );
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping (key: value)',
  null: 'empty',
};

function complaint({ keyword, params, message, data, parentSchema }: ErrorObject): string {
  const found =
    data === null
      ? 'but is empty'
      : `not ${typeof data === 'object' ? TYPE_NAMES[Array.isArray(data) ? 'array' : 'object'] : JSON.stringify(data)}`;
  const ownMessage = parentSchema?.patternErrorMessage as string | undefined;
  if (ownMessage && ['type', 'pattern'].includes(keyword)) return `${ownMessage}, ${found}`;
  switch (keyword) {
    case 'additionalProperties': {
      const key = String(params.additionalProperty);
      return `has no setting "${key}"; ${advice(key, Object.keys((parentSchema?.properties ?? {}) as object))}`;
    }
    case 'required':
      return `lacks "${String(params.missingProperty)}"`;
    case 'type':
      return `must be ${String(params.type)
        .replace(/\w+/g, (type) => TYPE_NAMES[type])
        .replaceAll(',', ' or ')}, ${found}`;
    case 'const':
      return `must be ${JSON.stringify(params.allowedValue)}, ${found}`;
    case 'enum':
      return `must be one of ${(params.allowedValues as unknown[]).join(', ')}, ${found}`;
    case 'format':
      return `must be a regular expression, ${found}`;
    default:
      return message ?? 'is wrong';
  }
}

function advice(key: string, known: readonly string[]): string {
  const nearest = meantBy(key, known);
  return nearest ? `did you mean "${nearest}"?` : `it has ${known.join(', ')}`;
}

/** Streams JSON Lines, and JSON arrays of any size, as records. */
import { Fault } from '../fault.ts';
import { MAX_DOCUMENT_LENGTH, MAX_NESTING, tooDeep, tooLong } from './limits.ts';
import type { DataRecord } from './record.ts';
import { readLines, type Source } from './source.ts';

/** Each line stands alone, so a broken one costs no other. */
export async function* readJsonLines(source: Source): AsyncGenerator<DataRecord | Fault> {
  for await (const lines of readLines(source)) {
    if (lines instanceof Fault) yield lines;
    else for (const { number, text } of lines) if (text.trim() !== '') yield parseRecord(text, source.file, number);
  }
}

/** An array of objects, or objects one after another, laid out in any way. */
export async function* readJson({ file, chunks }: Source): AsyncGenerator<DataRecord | Fault> {
  const splitter = new ValueSplitter(file);
  for await (const chunk of chunks) yield* splitter.push(chunk);
  yield* splitter.end();
}

function parseRecord(json: string, file: string, line: number): DataRecord | Fault {
  if (nestsTooDeep(json)) return tooDeep({ file, line });
  let value: unknown;
  try {
    value = JSON.parse(json.trim());
  } catch (error) {
    return new Fault(`this is not valid JSON: ${(error as SyntaxError).message}`, { file, line });
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return new Fault('a record must be a JSON object, in { }', { file, line });
  }
  return { file, line, fields: value as DataRecord['fields'] };
}

function nestsTooDeep(json: string): boolean {
  if (json.split(/[[{]/, MAX_NESTING + 2).length <= MAX_NESTING + 1) return false;
  let depth = 0;
  let inString = false;
  for (const [mark] of json.matchAll(/\\.|["[\]{}]/g)) {
    if (mark === '"') inString = !inString;
    else if (!inString && mark.length === 1) depth += mark === '[' || mark === '{' ? 1 : -1;
    if (depth > MAX_NESTING) return true;
  }
  return false;
}

/** Finds where each record ends by counting brackets, and leaves the rest to `JSON.parse`. */
class ValueSplitter {
  readonly #file: string;
  #inArray = false;
  #inString = false;
  /** Brackets open within the record. */
  #depth = 0;
  /** A backslash that ended the last chunk. */
  #escape = '';
  #line = 1;
  #record = '';
  #recordLine = 1;

  constructor(file: string) {
    this.#file = file;
  }

  *push(chunk: string): Generator<DataRecord | Fault> {
    const text = this.#escape + chunk;
    this.#escape = '';
    for (const { 0: token, index } of text.matchAll(/[^"\\[\]{},\n]+|\\[^\n]|[^]/g)) {
      if (token === '\\' && index === text.length - 1) this.#escape = token;
      else if (this.#take(token)) yield* this.#finish();
    }
  }

  *end(): Generator<DataRecord | Fault> {
    if (this.#record !== '') yield* this.#finish();
    else if (this.#inArray) {
      yield new Fault('the file ends before its array is closed', { file: this.#file, line: this.#line });
    }
  }

  /** Tells whether the token ends a record. */
  #take(token: string): boolean {
    if (token === '\n') {
      this.#line++;
      // No string spans lines, so one that is left open spoils only its own record.
      this.#inString = false;
    }
    if (this.#depth === 0 && !this.#inString) {
      const isArrayBracket = token === (this.#inArray ? ']' : '[');
      if (isArrayBracket) this.#inArray = !this.#inArray;
      if (isArrayBracket || token === ',' || token.trim() === '') return true;
    }
    if (this.#record === '') this.#recordLine = this.#line;
    this.#record += token;
    if (this.#record.length > MAX_DOCUMENT_LENGTH) {
      throw tooLong('record', { file: this.#file, line: this.#recordLine });
    }

    if (token === '"') this.#inString = !this.#inString;
    if (this.#inString) return false;
    if (token === '{' || token === '[') this.#depth++;
    if (this.#depth > MAX_NESTING) throw tooDeep({ file: this.#file, line: this.#line });
    return (token === '}' || token === ']') && --this.#depth <= 0;
  }

  *#finish(): Generator<DataRecord | Fault> {
    if (this.#record !== '') yield parseRecord(this.#record, this.#file, this.#recordLine);
    this.#record = '';
    this.#depth = 0;
  }
}

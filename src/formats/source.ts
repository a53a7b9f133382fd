/** A file or standard input as a stream of text, which every reader takes in flat memory. */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { setImmediate as letEventsIn } from 'node:timers/promises';
import { Fault } from '../fault.ts';
import { MAX_DOCUMENT_LENGTH, tooLong } from './limits.ts';
import { createDecoder, type Line, splitLines } from './text.ts';

export const STANDARD_INPUT = '-';

export interface SourceOptions {
  /** UTF-8 by default. */
  readonly encoding?: string;
  /** Stands in for the process's standard input. */
  readonly stdin?: AsyncIterable<Uint8Array>;
  /** Told the size of each piece that is read. */
  readonly onRead?: (bytes: number) => void;
}

export interface Source {
  /** As faults name it. */
  readonly file: string;
  /** The file's name without its extension, from which ids are made. */
  readonly stem: string;
  /** In lower case, with its dot. */
  readonly extension: string;
  /** The start of the text, which the chunks give again. */
  readonly opening: string;
  readonly chunks: AsyncIterable<string>;
}

/** Enough of a text to tell its format, unless its first line is shorter. */
const OPENING_LENGTH = 1024;

export async function openSource(path: string, { encoding, stdin, onRead }: SourceOptions): Promise<Source> {
  const file = path === STANDARD_INPUT ? 'stdin' : path;
  const decode = createDecoder(file, encoding);
  async function* decodeAll(): AsyncGenerator<string, void> {
    const stream: AsyncIterable<Uint8Array> = path === STANDARD_INPUT ? (stdin ?? process.stdin) : bytesOf(path);
    for await (const bytes of stream) {
      onRead?.(bytes.length);
      yield decode(bytes);
    }
    yield decode();
  }

  const rest = decodeAll();
  let opening = '';
  while (opening.length < OPENING_LENGTH && !/\S.*[\r\n]/.test(opening)) {
    const next = await rest.next();
    if (next.done) break;
    opening += next.value;
  }
  async function* chunks(): AsyncGenerator<string> {
    try {
      yield opening;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  const { name, ext } = parse(file);
  return { file, stem: name, extension: ext.toLowerCase(), opening, chunks: chunks() };
}

/** A stream costs several times as much as the reading of a file this small, and a folder may hold thousands. */
const SMALL_FILE_BYTES = 1 << 16;

async function* bytesOf(path: string): AsyncGenerator<Uint8Array> {
  const stats = statSync(path);
  await letEventsIn();
  yield* stats.isFile() && stats.size <= SMALL_FILE_BYTES ? [readFileSync(path)] : createReadStream(path);
}

/** Lines, as many at a time as have come. A line that is too long is a fault, and the next is read as usual. */
export async function* readLines({ file, chunks }: Source): AsyncGenerator<Line[] | Fault> {
  let number = 1;
  let unfinished = '';
  let skipping = false;
  let heldReturn = '';
  for await (const chunk of chunks) {
    // A CR waits for the next chunk, which may start with its LF.
    const text = heldReturn + chunk;
    heldReturn = text.endsWith('\r') ? '\r' : '';
    const lines: Line[] = [];
    for (const piece of splitLines(heldReturn ? text.slice(0, -1) : text)) {
      if (!skipping) unfinished += piece.text;
      if (unfinished.length > MAX_DOCUMENT_LENGTH) {
        yield tooLong('line', { file, line: number });
        [unfinished, skipping] = ['', true];
      }
      if (!piece.text.endsWith('\n') && !piece.text.endsWith('\r')) break;
      if (!skipping) lines.push({ number, text: unfinished });
      [number, unfinished, skipping] = [number + 1, '', false];
    }
    yield lines;
  }
  if (unfinished + heldReturn !== '') yield [{ number, text: unfinished + heldReturn }];
}

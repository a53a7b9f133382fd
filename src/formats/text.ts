/** Bytes into text, and text into lines. Text is UTF-8 unless the user names another encoding. */
import { isAscii } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { Fault } from '../fault.ts';

export interface Line {
  /** Counts from 1. */
  readonly number: number;
  /** With its line end, so that the lines of a text add up to it. */
  readonly text: string;
}

/** The name that `--encoding` gave, if any, or null for a file to which that option does not apply. */
export type Encoding = string | null | undefined;

/** For rules, a pack's files and GeoJSON, which travel between users and so cannot depend on one user's option. */
export const ALWAYS_UTF8 = null;

/** What a byte-order mark becomes when the bytes are read in the wrong order. */
const SWAPPED_MARK = '\uFFFE';

/** Bytes that are not UTF-8, or are by chance: "RÓŻ" in windows-1250 reads as a Latin and a Cyrillic letter in one word. */
const UNLIKELY = /\uFFFD|[A-Z](?!\p{Script=Latin})\p{L}/u;

type Decode = (bytes?: Uint8Array) => string;

/** Decodes a file piece by piece; a call without bytes ends it. A byte-order mark is dropped. */
export function createDecoder(file: string, encoding?: Encoding): Decode {
  let decode: Decode | undefined;
  // A mark outranks the option, so that the tables that rulec writes can be read beside a corpus in another encoding.
  return (bytes) =>
    (decode ??= decoderAs(isMarkedUtf8(bytes) ? 'utf-8' : (encoding ?? 'utf-8'), file, encoding))(bytes);
}

function isMarkedUtf8(bytes?: Uint8Array): boolean {
  return bytes?.[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
}

function decoderAs(name: string, file: string, encoding: Encoding): Decode {
  const decoder = strictDecoder(name);
  const advice = adviceFor(file, encoding);
  let line = 1;
  const misfit = (cause: string, soundText: string): Fault =>
    new Fault(`${cause}; ${advice}`, { file, line: line + countLineEnds(soundText) });
  let mayBeUtf8 = !decoder.encoding.startsWith('utf-');
  return (bytes) => {
    // Any bytes fit a one-byte encoding, so its decoder would garble UTF-8 without a word.
    if (mayBeUtf8 && bytes && !isAscii(bytes)) {
      if (startsAsUtf8(bytes)) {
        throw new Fault(`this is UTF-8, not ${name}; save all the files as UTF-8, and leave --encoding out`, { file });
      }
      mayBeUtf8 = false;
    }
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      // A later piece may open with the end of a letter.
      const [soundText] = new TextDecoder(name)
        .decode(bytes)
        .replace(line > 1 ? /^\uFFFD+/ : '', '')
        .split('\uFFFD', 1);
      throw misfit(`this is not ${name.toUpperCase()} text`, soundText);
    }
    if (text.includes('\0')) {
      throw misfit('this holds NUL bytes, so it is UTF-16 or not plain text', text.split('\0', 1)[0]);
    }
    if (text.startsWith(SWAPPED_MARK)) throw misfit('this has the other byte order (utf-16le or utf-16be)', '');
    line += countLineEnds(text);
    return text;
  };
}

/** The last letter may be cut short. */
function startsAsUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes, { stream: true });
  return /\P{ASCII}/u.test(text) && !UNLIKELY.test(text);
}

function adviceFor(file: string, encoding: Encoding): string {
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) return 'save the sheet as CSV, in UTF-8';
  if (/\.(docx?|odt|pdf)$/i.test(file)) return 'save it as plain text, in UTF-8';
  if (/\.(zip|gz|bz2|xz|7z)$/i.test(file)) return 'unpack it first';
  if (encoding === ALWAYS_UTF8) return 'save it as UTF-8, since --encoding does not apply to it';
  return 'save it as UTF-8, or name its encoding with --encoding (windows-1250, utf-16, ...)';
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function strictDecoder(encoding = 'utf-8'): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new Fault(`--encoding "${encoding}" is unknown; try utf-8, utf-16, windows-1250, windows-1252 or iso-8859-2`);
  }
}

export function decodeText(bytes: Uint8Array, file: string, encoding?: Encoding): string {
  const decode = createDecoder(file, encoding);
  return decode(bytes) + decode();
}

export function readText(file: string, encoding?: Encoding): string {
  try {
    return decodeText(readFileSync(file), file, encoding);
  } catch (error) {
    throw asFault(error, file);
  }
}

/** The fault that an error in reading `file` amounts to. Anything else is a bug, and is thrown again. */
export function asFault(error: unknown, file: string): Fault {
  if (error instanceof Fault) return error;
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ERR_FS_FILE_TOO_LARGE' || code === 'ERR_STRING_TOO_LONG') {
    return new Fault('this file is too large to read whole', { file });
  }
  if (code === 'EISDIR') return new Fault('this is a folder; name a file in it', { file });
  return new Fault(`cannot be read: ${causeOf(error)}`, { file });
}

/** The same, for an error in writing it. */
export function unwritable(error: unknown, file: string): Fault {
  return error instanceof Fault ? error : new Fault(`cannot be written: ${causeOf(error)}`, { file });
}

function causeOf(error: unknown): string {
  const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (cause === undefined) throw error;
  return cause;
}

/** A line ends in LF, CR LF or CR. */
export function splitLines(text: string, firstNumber = 1): Line[] {
  const lines = text.match(/[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g) ?? [];
  return lines.map((line, index) => ({ number: firstNumber + index, text: line }));
}

/** On one line, with single spaces, and composed (NFC). */
export function tidy(text: string): string {
  return text
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
    .normalize();
}

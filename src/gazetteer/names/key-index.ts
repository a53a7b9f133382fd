/** The keys of all names in one layer under one spelling: a hash table for equal keys, and a scan for near ones. */
import { distance } from 'fastest-levenshtein';
import { allocate, bytesOf, ColumnWriter, TextWriter } from '../store/columns.ts';
import type { Run } from '../store/cells.ts';
import type { PlaceTable } from '../store/place-table.ts';
import type { Speller } from './speller.ts';
import type { Portion, Vocabulary } from './vocabulary.ts';

/** An entry is one key of one name. Entries follow the order of the rows, so those of a region lie together. */
export interface KeyColumns {
  /** For each row, and one more: its first entry. */
  readonly firstEntries: Uint32Array;
  /** For each entry, and one more: where its key starts in `text`. */
  readonly starts: Uint32Array;
  readonly text: Uint8Array;
  readonly rows: Uint32Array;
  /** The number of the name among its place's names, times `PORTIONS`, plus the portion of it. */
  readonly origins: Uint16Array;
  readonly signatures: Int32Array;
  /** For each bucket its last entry, and for each entry the one before it in its bucket; or -1. */
  readonly buckets: Int32Array;
  readonly links: Int32Array;
}

/** A key to look for, with what is worked out once for all layers. */
export interface Probe {
  readonly key: string;
  readonly hash: number;
  readonly signature: number;
}

const PORTIONS = 4;
const MOST_NAMES = 2 ** 16 / PORTIONS;
const LETTER_BITS = 26;
const LETTERS = (1 << LETTER_BITS) - 1;
const LONGEST = 31;

export function probeFor(key: string): Probe {
  const bytes = Buffer.from(key);
  return { key, hash: hashOf(bytes, 0, bytes.length), signature: signatureOf(bytes, 0, bytes.length) };
}

/** FNV-1a. */
function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash >>> 1;
}

/** A bit for each letter that the key has, and above those its length. An edit sets at most one and clears at most one. */
function signatureOf(bytes: Uint8Array, start: number, end: number): number {
  let signature = Math.min(end - start, LONGEST) << LETTER_BITS;
  for (let at = start; at < end; at++) signature |= 1 << (bytes[at] % LETTER_BITS);
  return signature;
}

function hasMoreBits(bits: number, than: number): boolean {
  for (let cleared = 0; cleared < than; cleared++) bits &= bits - 1;
  return bits !== 0;
}

/** False only if the keys are surely more than `edits` apart. */
function mayBeNear(a: number, b: number, edits: number): boolean {
  return (
    Math.abs((a >> LETTER_BITS) - (b >> LETTER_BITS)) <= edits &&
    !hasMoreBits(a & ~b & LETTERS, edits) &&
    !hasMoreBits(b & ~a & LETTERS, edits)
  );
}

export function indexKeys(table: PlaceTable, vocabulary: Vocabulary, speller: Speller): KeyColumns {
  const firstEntries = allocate<Uint32Array>(Uint32Array, table.size + 1);
  const starts = new ColumnWriter<Uint32Array>(Uint32Array);
  const origins = new ColumnWriter<Uint16Array>(Uint16Array);
  const text = new TextWriter();
  starts.push(0);
  for (let row = 0; row < table.size; row++) {
    for (const [number, name] of table.names(row).slice(0, MOST_NAMES).entries()) {
      for (const [words, portion] of vocabulary.portions(name)) {
        for (const key of speller.keys(words)) {
          text.write(key);
          starts.push(text.length);
          origins.push(number * PORTIONS + portion);
        }
      }
    }
    firstEntries[row + 1] = origins.length;
  }
  return addLookups({ firstEntries, starts: starts.finish(), text: text.finish(), origins: origins.finish() });
}

function addLookups(keys: Pick<KeyColumns, 'firstEntries' | 'starts' | 'text' | 'origins'>): KeyColumns {
  const { firstEntries, starts, text, origins } = keys;
  const rows = allocate<Uint32Array>(Uint32Array, origins.length);
  const signatures = allocate<Int32Array>(Int32Array, origins.length);
  const links = allocate<Int32Array>(Int32Array, origins.length);
  const buckets = allocate<Int32Array>(Int32Array, (origins.length >> 1) | 1).fill(-1);
  for (let entry = 0, row = 0; entry < origins.length; entry++) {
    while (firstEntries[row + 1] <= entry) row++;
    const bucket = hashOf(text, starts[entry], starts[entry + 1]) % buckets.length;
    rows[entry] = row;
    signatures[entry] = signatureOf(text, starts[entry], starts[entry + 1]);
    links[entry] = buckets[bucket];
    buckets[bucket] = entry;
  }
  return { ...keys, rows, signatures, buckets, links };
}

export class KeyIndex {
  readonly table: PlaceTable;
  readonly #columns: KeyColumns;
  readonly #text: Buffer;

  constructor(table: PlaceTable, columns: KeyColumns) {
    this.table = table;
    this.#columns = columns;
    this.#text = bytesOf(columns.text);
  }

  origin(entry: number): { row: number; nameNumber: number; portion: Portion } {
    const { rows, origins } = this.#columns;
    const portion = (origins[entry] % PORTIONS) as Portion;
    return { row: rows[entry], nameNumber: (origins[entry] - portion) / PORTIONS, portion };
  }

  /** The entries with this very key, in rows that are `wanted`. */
  equal({ key, hash, signature }: Probe, wanted: (row: number) => boolean): number[] {
    const { buckets, links, signatures, rows } = this.#columns;
    const found: number[] = [];
    for (let entry = buckets[hash % buckets.length]; entry >= 0; entry = links[entry]) {
      if (signatures[entry] === signature && wanted(rows[entry]) && this.#key(entry) === key) found.push(entry);
    }
    return found;
  }

  /** The entries in these runs of rows whose keys differ from the probe's, by no more than `mostEdits`. */
  near({ key, signature }: Probe, mostEdits: number, runs: readonly Run[]): { entry: number; edits: number }[] {
    const { firstEntries, signatures } = this.#columns;
    const found = [];
    for (const [from, to] of runs) {
      for (let entry = firstEntries[from], end = firstEntries[to]; entry < end; entry++) {
        if (!mayBeNear(signatures[entry], signature, mostEdits)) continue;
        const edits = distance(key, this.#key(entry));
        if (edits > 0 && edits <= mostEdits) found.push({ entry, edits });
      }
    }
    return found;
  }

  #key(entry: number): string {
    const { starts } = this.#columns;
    return this.#text.toString('utf8', starts[entry], starts[entry + 1]);
  }
}

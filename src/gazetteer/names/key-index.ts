/** The keys of all names in one layer under one spelling: a hash table for equal keys, and a scan for near ones. */
import type { Circle } from '../place.ts';
import type { OnProgress } from '../progress.ts';
import { allocate, ColumnWriter, TextWriter } from '../store/columns.ts';
import type { Run } from '../store/cells.ts';
import type { PlaceTable } from '../store/place-table.ts';
import { editsBetween, hashOf, type Probe, Sieve, signatureOf } from './probe.ts';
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
  /** The entries by their hashes, and in order within each bucket; and for each bucket, and one more, its first slot. */
  readonly slots: Uint32Array;
  readonly buckets: Uint32Array;
}

/** Of the text of a usual layer. It only sets the room that is reserved. */
const LEAST_BYTES_PER_ENTRY = 10;
const ROWS_PER_REPORT = 5_000;
const PORTIONS = 4;
const MOST_NAMES = 2 ** 16 / PORTIONS;

/** Places outside `region` get no keys. */
export function indexKeys(
  table: PlaceTable,
  vocabulary: Vocabulary,
  speller: Speller,
  region?: Circle,
  onProgress?: OnProgress,
): KeyColumns {
  const task = `Indexing the names of ${table.layer.source}`;
  const firstEntries = allocate<Uint32Array>(Uint32Array, table.size + 1);
  const bytes = table.layer.columns.text.length;
  const entries = Math.ceil(bytes / LEAST_BYTES_PER_ENTRY);
  const starts = new ColumnWriter<Uint32Array>(Uint32Array, entries);
  const origins = new ColumnWriter<Uint16Array>(Uint16Array, entries);
  const text = new TextWriter(bytes);
  starts.push(0);
  for (let row = 0; row < table.size; row++) {
    const filed = new Map<string, Portion>();
    for (const [number, name] of (table.admits(row, undefined, region) ? table.names(row) : [])
      .slice(0, MOST_NAMES)
      .entries()) {
      if (!speller.covers(name)) continue;
      for (const [words, portion] of vocabulary.portions(name)) {
        if ((filed.get(words) ?? PORTIONS) <= portion) continue;
        filed.set(words, portion);
        for (const key of speller.keys(words)) {
          text.write(key);
          starts.push(text.length);
          origins.push(number * PORTIONS + portion);
        }
      }
    }
    firstEntries[row + 1] = origins.length;
    // Counted from the end, so that the last report is of all rows.
    if ((table.size - 1 - row) % ROWS_PER_REPORT === 0) onProgress?.({ task, done: row + 1, total: table.size });
  }
  return addLookups({ firstEntries, starts: starts.finish(), text: text.finish(), origins: origins.finish() });
}

function addLookups(keys: Pick<KeyColumns, 'firstEntries' | 'starts' | 'text' | 'origins'>): KeyColumns {
  const { firstEntries, starts, text, origins } = keys;
  const rows = allocate<Uint32Array>(Uint32Array, origins.length);
  const signatures = allocate<Int32Array>(Int32Array, origins.length);
  const slots = allocate<Uint32Array>(Uint32Array, origins.length);
  const size = (origins.length >> 1) | 1;
  const buckets = allocate<Uint32Array>(Uint32Array, size + 1);
  const bucketOf = (entry: number): number => hashOf(text, starts[entry], starts[entry + 1]) % size;
  for (let row = 0; row + 1 < firstEntries.length; row++) rows.fill(row, firstEntries[row], firstEntries[row + 1]);
  // A counting sort: each bucket's end, from which it is then filled backwards.
  for (let entry = 0; entry < origins.length; entry++) buckets[bucketOf(entry)]++;
  for (let bucket = 1; bucket <= size; bucket++) buckets[bucket] += buckets[bucket - 1];
  for (let entry = origins.length - 1; entry >= 0; entry--) {
    signatures[entry] = signatureOf(text, starts[entry], starts[entry + 1]);
    slots[--buckets[bucketOf(entry)]] = entry;
  }
  return { ...keys, rows, signatures, slots, buckets };
}

/** A key of a name, found by a probe. */
export interface Hit<P extends Probe> {
  readonly probe: P;
  /** How many letters the two keys are apart. */
  readonly edits: number;
  readonly row: number;
  readonly nameNumber: number;
  readonly portion: Portion;
}

export class KeyIndex {
  readonly table: PlaceTable;
  readonly #columns: KeyColumns;

  constructor(table: PlaceTable, columns: KeyColumns) {
    this.table = table;
    this.#columns = columns;
  }

  /** The keys that equal a probe's, in rows that are `wanted`. Only lines, areas and the rows of `run` are asked about. */
  equal<P extends Probe>(probes: readonly P[], run: Run, wanted: (row: number) => boolean): Hit<P>[] {
    const { buckets, slots, signatures, rows, firstEntries } = this.#columns;
    const [wide, from, to] = [firstEntries[this.table.wide[1]], firstEntries[run[0]], firstEntries[run[1]]];
    const hits = [];
    for (const probe of probes) {
      const bucket = probe.hash % (buckets.length - 1);
      for (let slot = buckets[bucket], end = buckets[bucket + 1]; slot < end && slots[slot] < to; slot++) {
        const entry = slots[slot];
        if ((entry < from && entry >= wide) || signatures[entry] !== probe.signature || !wanted(rows[entry])) continue;
        if (this.#edits(probe, entry, 0) === 0) hits.push(this.#hit(probe, entry, 0));
      }
    }
    return hits;
  }

  /** The keys that differ from a probe's by no more than it allows, in these runs of rows. */
  near<P extends Probe>(probes: readonly P[], runs: readonly Run[]): Hit<P>[] {
    const { firstEntries, signatures } = this.#columns;
    const sieve = new Sieve(probes);
    const finer = probes.length > 1 ? probes.map((probe) => new Sieve([probe])) : [sieve];
    const hits = [];
    for (const [from, to] of runs) {
      const end = firstEntries[to];
      for (
        let entry = sieve.next(signatures, firstEntries[from], end);
        entry < end;
        entry = sieve.next(signatures, entry + 1, end)
      ) {
        for (let at = 0; at < probes.length; at++) {
          if (finer[at].next(signatures, entry, entry + 1) > entry) continue;
          const edits = this.#edits(probes[at], entry, probes[at].mostEdits);
          if (edits > 0 && edits <= probes[at].mostEdits) hits.push(this.#hit(probes[at], entry, edits));
        }
      }
    }
    return hits;
  }

  #edits(probe: Probe, entry: number, most: number): number {
    const { text, starts } = this.#columns;
    return editsBetween(probe.bytes, 0, text, starts[entry], starts[entry + 1], most);
  }

  #hit<P extends Probe>(probe: P, entry: number, edits: number): Hit<P> {
    const { rows, origins } = this.#columns;
    const portion = (origins[entry] % PORTIONS) as Portion;
    return { probe, edits, row: rows[entry], nameNumber: (origins[entry] - portion) / PORTIONS, portion };
  }
}

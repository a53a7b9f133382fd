/** The keys of all names in one layer under one spelling: a hash table for equal keys, and a scan for near ones. */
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
  /** For each bucket its first entry, and for each entry the next in its bucket; or -1. */
  readonly buckets: Int32Array;
  readonly links: Int32Array;
}

/** Of the text of a usual layer. It only sets the room that is reserved. */
const LEAST_BYTES_PER_ENTRY = 10;
const ROWS_PER_REPORT = 5_000;
const PORTIONS = 4;
const MOST_NAMES = 2 ** 16 / PORTIONS;

export function indexKeys(
  table: PlaceTable,
  vocabulary: Vocabulary,
  speller: Speller,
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
    for (const [number, name] of table.names(row).slice(0, MOST_NAMES).entries()) {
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
  const links = allocate<Int32Array>(Int32Array, origins.length);
  const buckets = allocate<Int32Array>(Int32Array, (origins.length >> 1) | 1).fill(-1);
  for (let row = 0; row + 1 < firstEntries.length; row++) rows.fill(row, firstEntries[row], firstEntries[row + 1]);
  for (let entry = origins.length - 1; entry >= 0; entry--) {
    const bucket = hashOf(text, starts[entry], starts[entry + 1]) % buckets.length;
    signatures[entry] = signatureOf(text, starts[entry], starts[entry + 1]);
    links[entry] = buckets[bucket];
    buckets[bucket] = entry;
  }
  return { ...keys, rows, signatures, buckets, links };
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

  /** The keys that equal a probe's, in rows that are `wanted`. */
  equal<P extends Probe>(probes: readonly P[], wanted: (row: number) => boolean): Hit<P>[] {
    const { buckets, links, signatures, rows } = this.#columns;
    const hits = [];
    for (const probe of probes) {
      for (let entry = buckets[probe.hash % buckets.length]; entry >= 0; entry = links[entry]) {
        if (signatures[entry] !== probe.signature || !wanted(rows[entry])) continue;
        if (this.#edits(probe, entry, 0) === 0) hits.push(this.#hit(probe, entry, 0));
      }
    }
    return hits;
  }

  /** The keys that differ from a probe's by no more than it allows, in these runs of rows. */
  near<P extends Probe>(probes: readonly P[], runs: readonly Run[]): Hit<P>[] {
    const { firstEntries, signatures } = this.#columns;
    const sieve = new Sieve(probes);
    const entries: number[] = [];
    for (const [from, to] of runs) {
      for (let entry = firstEntries[from], end = firstEntries[to]; entry < end; entry++) {
        if (sieve.passes(signatures[entry])) entries.push(entry);
      }
    }
    const hits = [];
    for (const probe of probes) {
      const finer = new Sieve([probe]);
      for (const entry of entries) {
        const edits = finer.passes(signatures[entry]) ? this.#edits(probe, entry, probe.mostEdits) : 0;
        if (edits > 0 && edits <= probe.mostEdits) hits.push(this.#hit(probe, entry, edits));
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

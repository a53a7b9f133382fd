import { Fault } from '../../fault.ts';
import { mergeDuplicates } from '../duplicates.ts';
import { memoize } from '../memoize.ts';
import { CacheEntry, digest } from '../store/cache.ts';
import type { PlaceTable } from '../store/place-table.ts';
import { judge } from './judge.ts';
import { indexKeys, type KeyColumns, KeyIndex, type Probe, probeFor } from './key-index.ts';
import { type NameMatch, type SearchOptions, type Tier, TIERS } from './match.ts';
import { Reader, type Reading } from './readings.ts';
import { Speller } from './speller.ts';
import type { NameTables, Spelling } from './tables.ts';
import { Vocabulary } from './vocabulary.ts';

/** For tables that give no spelling. */
const PLAIN_SPELLING: Spelling = { name: 'transliteration' };
/** No place has a longer name, and the work on a name grows with the square of its length. */
const LONGEST_NAME = 200;
const QUERIES_REMEMBERED = 4_000;
/** Each costs a scan, and the unlikelier readings of a name are a letter or two from the likelier. */
const MOST_FUZZY_PROBES = 6;
/** The shortest keys that may be one letter off, and two. */
const SHORTEST_FUZZY_KEYS = [4, 8];

interface Query extends Probe {
  readonly reading: Reading;
}

/** Finds places by name, in the way of one pack's tables. */
export class NameSearch {
  readonly #tables: readonly PlaceTable[];
  readonly #vocabulary: Vocabulary;
  readonly #reader: Reader;
  readonly #spellers: readonly Speller[];
  readonly #indexes: (speller: Speller) => KeyIndex[];
  readonly #queries = memoize((request: string) => this.#makeQueries(request), QUERIES_REMEMBERED);

  /** Loads the first spelling's indexes, which every search needs. The others wait until they are used. */
  constructor(tables: readonly PlaceTable[], names: NameTables) {
    this.#tables = tables;
    this.#vocabulary = new Vocabulary(names);
    this.#reader = new Reader(names, this.#vocabulary);
    this.#spellers = (names.spellings?.length ? names.spellings : [PLAIN_SPELLING]).map((each) => new Speller(each));
    this.#indexes = memoize((speller) => this.#tables.map((table) => this.#index(table, speller)), Infinity);
    this.#indexes(this.#spellers[0]);
  }

  /** The places that `name` may mean, each once: by score, then the more trusted source, then the larger. */
  search(name: string, options: SearchOptions = {}): NameMatch[] {
    if (name.length > LONGEST_NAME) return [];
    const { tier = 'variant', baseForms = [], spellings, limit } = options;
    const loosest = TIERS.indexOf(tier);
    const respells = loosest >= TIERS.indexOf('variant');
    const matches = this.#spellers.flatMap((speller, number) => {
      if (number > 0 && !(respells && (spellings?.includes(speller.spelling.name) ?? true))) return [];
      const queries = this.#queries(JSON.stringify([number, name, respells ? 'variant' : tier, baseForms]));
      const fuzzy = tier === 'fuzzy' && number === 0 ? queries.slice(0, MOST_FUZZY_PROBES) : [];
      return this.#indexes(speller).flatMap((index) => this.#find(index, speller, queries, fuzzy, options));
    });
    const admitted = matches.filter((match) => TIERS.indexOf(match.tier) <= loosest);
    return mergeDuplicates(admitted.sort(byRank)).sort(byRank).slice(0, limit);
  }

  /** A name's key under the spelling so called, or the first. Names with equal keys are spellings of one another. */
  key(name: string, spelling?: string): string {
    const speller = this.#spellers.find((each) => spelling === undefined || each.spelling.name === spelling);
    if (!speller) throw new Fault(`the name tables have no spelling called "${spelling}"`);
    return speller.key(this.#vocabulary.words(name).join(' '));
  }

  #find(index: KeyIndex, speller: Speller, queries: Query[], fuzzy: Query[], options: SearchOptions): NameMatch[] {
    const { table } = index;
    const { within, classes } = options;
    const wanted = (row: number): boolean => table.admits(row, classes, within);
    const matches: NameMatch[] = [];
    const meet = ({ reading, key }: Query, entry: number, edits: number): void => {
      const { row, nameNumber, portion } = index.origin(entry);
      if (edits > 0 && !wanted(row)) return;
      const place = table.place(row);
      matches.push(judge({ reading, speller, key, edits, place, nameNumber, portion }, this.#vocabulary));
    };

    for (const query of queries) for (const entry of index.equal(query, wanted)) meet(query, entry, 0);
    const runs = fuzzy.length > 0 ? table.rowsAround(within) : [];
    for (const query of fuzzy) {
      const mostEdits = SHORTEST_FUZZY_KEYS.filter((length) => query.key.length >= length).length;
      if (mostEdits > 0) for (const { entry, edits } of index.near(query, mostEdits, runs)) meet(query, entry, edits);
    }
    return matches;
  }

  #makeQueries(request: string): Query[] {
    const [number, name, tier, baseForms] = JSON.parse(request) as [number, string, Tier, string[]];
    return this.#reader
      .read(name, tier, baseForms)
      .flatMap((reading) =>
        this.#spellers[number].keys(reading.words.join(' ')).map((key) => ({ ...probeFor(key), reading })),
      );
  }

  /** From the layer if another search or thread has loaded it, else from the cache, else made now. */
  #index(table: PlaceTable, speller: Speller): KeyIndex {
    const { version, keys } = table.layer;
    const recipe = digest(this.#vocabulary.settings, speller.spelling.letters, speller.spelling.rewrites);
    const entry = version === undefined ? undefined : new CacheEntry<KeyColumns>('keys', version, recipe);
    let columns = keys.get(recipe) ?? entry?.read();
    if (!columns) {
      columns = indexKeys(table, this.#vocabulary, speller);
      entry?.write(columns);
    }
    keys.set(recipe, columns);
    return new KeyIndex(table, columns);
  }
}

function byRank(a: NameMatch, b: NameMatch): number {
  return b.score - a.score || b.place.priority - a.place.priority || b.place.population - a.place.population;
}

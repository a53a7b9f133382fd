import { Fault } from '../../fault.ts';
import { mergeDuplicates } from '../duplicates.ts';
import { memoize } from '../memoize.ts';
import type { Circle } from '../place.ts';
import type { OnProgress } from '../progress.ts';
import { CacheEntry, digest } from '../store/cache.ts';
import type { PlaceTable } from '../store/place-table.ts';
import { judge, type Query } from './judge.ts';
import { type Hit, indexKeys, type KeyColumns, KeyIndex } from './key-index.ts';
import { type NameMatch, type SearchOptions, type Tier, TIERS } from './match.ts';
import { probeFor } from './probe.ts';
import { Reader } from './readings.ts';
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

/** Finds places by name, in the way of one pack's tables. */
export class NameSearch {
  readonly #vocabulary: Vocabulary;
  readonly #reader: Reader;
  readonly #spellers: readonly Speller[];
  readonly #indexes: (speller: Speller) => KeyIndex[];
  readonly #queries = memoize((request: string) => this.#makeQueries(request), QUERIES_REMEMBERED);

  /** Loads the first spelling's indexes, which every search needs. The others wait until they are used. */
  constructor(tables: readonly PlaceTable[], names: NameTables, onProgress?: OnProgress) {
    this.#vocabulary = new Vocabulary(names);
    this.#reader = new Reader(names, this.#vocabulary);
    this.#spellers = (names.spellings?.length ? names.spellings : [PLAIN_SPELLING]).map((each) => new Speller(each));
    this.#indexes = memoize((speller) => tables.map((table) => this.#index(table, speller, onProgress)), Infinity);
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
      const near = tier === 'fuzzy' && number === 0 ? this.#near(speller, queries, options) : [];
      return this.#equal(speller, queries, options).concat(near);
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

  #equal(speller: Speller, queries: readonly Query[], options: SearchOptions): NameMatch[] {
    const { classes, elsewhere } = options;
    const within = elsewhere && speller === this.#spellers[0] ? undefined : options.within;
    return this.#judged(speller, elsewhere ? undefined : within, (index, table) =>
      index.equal(queries, (row) => {
        const isExempt = elsewhere && table.isProminent(row, elsewhere.minPopulation);
        return table.admits(row, classes, isExempt ? undefined : within);
      }),
    );
  }

  #near(speller: Speller, queries: readonly Query[], { within, classes }: SearchOptions): NameMatch[] {
    const probes = queries.filter((query) => query.mostEdits > 0).slice(0, MOST_FUZZY_PROBES);
    if (probes.length === 0) return [];
    return this.#judged(speller, within, (index, table) =>
      index.near(probes, table.rowsAround(within)).filter(({ row }) => table.admits(row, classes, within)),
    );
  }

  /** What `find` hits in each layer that may reach into the circle. */
  #judged(
    speller: Speller,
    circle: Circle | undefined,
    find: (index: KeyIndex, table: PlaceTable) => Hit<Query>[],
  ): NameMatch[] {
    const matches = [];
    for (const index of this.#indexes(speller)) {
      const { table } = index;
      if (circle && table.liesOutside(circle)) continue;
      for (const hit of find(index, table)) matches.push(judge(hit, table.place(hit.row), speller, this.#spellers[0], this.#vocabulary));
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
  #index(table: PlaceTable, speller: Speller, onProgress?: OnProgress): KeyIndex {
    const { version, keys } = table.layer;
    const { letters, rewrites, scripts = [] } = speller.spelling;
    const recipe = digest(this.#vocabulary.settings, letters, rewrites, ...scripts);
    const entry = version === undefined ? undefined : new CacheEntry<KeyColumns>('keys', version, recipe);
    let columns = keys.get(recipe) ?? entry?.read();
    if (!columns) {
      columns = indexKeys(table, this.#vocabulary, speller, onProgress);
      entry?.write(columns);
    }
    keys.set(recipe, columns);
    return new KeyIndex(table, columns);
  }
}

function byRank(a: NameMatch, b: NameMatch): number {
  return b.score - a.score || b.place.priority - a.place.priority || b.place.population - a.place.population;
}

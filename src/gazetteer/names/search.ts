import { memoize } from '../../base/memoize.ts';
import { Fault } from '../../fault.ts';
import { mergeDuplicates } from '../duplicates.ts';
import type { Circle } from '../place.ts';
import type { OnProgress } from '../progress.ts';
import { CacheEntry, digest } from '../store/cache.ts';
import type { PlaceTable } from '../store/place-table.ts';
import { bestCaseOf, judge, type Query } from './judge.ts';
import { type Hit, indexKeys, type KeyColumns, KeyIndex } from './key-index.ts';
import { type NameMatch, type SearchOptions, type Tier, TIERS } from './match.ts';
import { probeFor } from './probe.ts';
import { KEPT, Reader, type Reading } from './readings.ts';
import { Speller } from './speller.ts';
import type { NameTables, Spelling } from './tables.ts';
import { PORTION, Vocabulary } from './vocabulary.ts';

/** For tables that give no spelling. */
const PLAIN_SPELLING: Spelling = { name: 'transliteration' };
/** No place has a longer name, and the work on a name grows with the square of its length. */
const LONGEST_NAME = 200;
const QUERIES_REMEMBERED = 4_000;
/** Each costs a scan, and the unlikelier readings of a name are a letter or two from the likelier. */
const MOST_FUZZY_PROBES = 4;
const SEPARATOR = '\0';

/** With a `region`, places outside it are not indexed, and never found. */
export type Searched = NameTables & { readonly region?: Circle };

/** A name's readings, and their keys under each spelling that has been tried. */
interface Sought {
  readonly readings: readonly Reading[];
  readonly queries: (readonly Query[] | undefined)[];
  misread?: readonly Query[];
}

/** Finds places by name, in the way of one pack's tables. */
export class NameSearch {
  readonly #vocabulary: Vocabulary;
  readonly #reader: Reader;
  readonly #spellers: readonly Speller[];
  readonly #indexes: (speller: Speller) => KeyIndex[];
  readonly #sought = memoize((request: string) => this.#seek(request), QUERIES_REMEMBERED);
  readonly #region?: Circle;

  /** Loads the first spelling's indexes, which every search needs. The others wait until they are used. */
  constructor(tables: readonly PlaceTable[], names: Searched, onProgress?: OnProgress) {
    this.#region = names.region;
    this.#vocabulary = new Vocabulary(names);
    this.#reader = new Reader(names, this.#vocabulary);
    this.#spellers = (names.spellings?.length ? names.spellings : [PLAIN_SPELLING]).map((each) => new Speller(each));
    this.#indexes = memoize((speller) => tables.map((table) => this.#index(table, speller, onProgress)));
    this.#indexes(this.#spellers[0]);
  }

  loadIndexes(): void {
    for (const speller of this.#spellers) this.#indexes(speller);
  }

  /** The places that `name` may mean, each once: by score, then the more trusted source, then the larger. */
  search(name: string, options: SearchOptions = {}): NameMatch[] {
    if (name.length > LONGEST_NAME) return [];
    const { tier = 'variant', baseForms = [], isBaseForm, least = 0, enough = Infinity, limit } = options;
    const loosest = TIERS.indexOf(tier);
    const liberties = `${Number(loosest > 0 && !isBaseForm)}${Number(loosest >= TIERS.indexOf('variant'))}`;
    const sought = this.#sought([liberties, name, ...(loosest > 0 ? baseForms : [])].join(SEPARATOR));
    const matches: NameMatch[] = [];
    for (const found of this.#stages(sought, tier, options)) {
      for (const match of found) if (match.score >= least && TIERS.indexOf(match.tier) <= loosest) matches.push(match);
      if (matches.some(({ score }) => score >= enough)) break;
    }
    return matches.length < 2
      ? matches.slice(0, limit)
      : mergeDuplicates(matches.sort(byRank)).sort(byRank).slice(0, limit);
  }

  /** A name's key under the spelling so called, or the first. Names with equal keys are spellings of one another. */
  key(name: string, spelling?: string): string {
    const speller = this.#spellers.find((each) => spelling === undefined || each.spelling.name === spelling);
    if (!speller) throw new Fault(`the name tables have no spelling called "${spelling}"`);
    return speller.key(this.#vocabulary.words(name).join(' '));
  }

  /** The matches by each way of matching that the tier allows, the most cautious first. */
  *#stages(sought: Sought, tier: Tier, options: SearchOptions): Generator<NameMatch[]> {
    const [first] = this.#spellers;
    const { spellings, least = 0 } = options;
    const queriesBy = (number: number): readonly Query[] =>
      (sought.queries[number] ??= queriesOf(sought.readings, this.#spellers[number], number > 0));

    yield this.#equal(first, queriesBy(0), options);
    if (tier === 'exact' || tier === 'inflected') return;
    for (const [number, speller] of this.#spellers.entries()) {
      const isWanted = number > 0 && speller.score >= least && (spellings?.includes(speller.spelling.name) ?? true);
      if (isWanted) yield this.#equal(speller, queriesBy(number), options);
    }
    if (least <= KEPT.confusion) {
      yield this.#equal(first, (sought.misread ??= queriesOf(this.#reader.misread(sought.readings), first)), options);
    }
    if (tier === 'fuzzy') yield this.#near(first, queriesBy(0), options);
  }

  #equal(speller: Speller, queries: readonly Query[], options: SearchOptions): NameMatch[] {
    if (queries.length === 0) return [];
    const { classes, elsewhere } = options;
    const within = elsewhere && speller === this.#spellers[0] ? undefined : options.within;
    const bounds = elsewhere ? undefined : within;
    return this.#judged(speller, bounds, options, (index, table) =>
      index.equal(queries, bounds ? table.rowsAlong(bounds) : [0, table.size], (row) => {
        const isExempt = elsewhere && table.isProminent(row, elsewhere.minPopulation);
        return table.admits(row, classes, isExempt ? undefined : within);
      }),
    );
  }

  #near(speller: Speller, queries: readonly Query[], options: SearchOptions): NameMatch[] {
    const { fuzzyWithin: within = options.within, classes, least = 0 } = options;
    const probes = queries
      .filter((probe) => probe.mostEdits > 0 && bestCaseOf({ probe, portion: PORTION.whole, edits: 1 }) >= least)
      .slice(0, MOST_FUZZY_PROBES);
    if (probes.length === 0) return [];
    return this.#judged(speller, within, options, (index, table) =>
      index.near(probes, table.rowsAround(within)).filter(({ row }) => table.admits(row, classes, within)),
    );
  }

  /** What `find` hits in each layer that may reach into the circle. */
  #judged(
    speller: Speller,
    circle: Circle | undefined,
    { least = 0 }: SearchOptions,
    find: (index: KeyIndex, table: PlaceTable) => Hit<Query>[],
  ): NameMatch[] {
    const matches = [];
    for (const index of this.#indexes(speller)) {
      const { table } = index;
      if (circle && table.liesOutside(circle)) continue;
      for (const hit of find(index, table)) {
        if (bestCaseOf(hit) < least) continue;
        matches.push(judge(hit, table.place(hit.row), speller, this.#spellers[0], this.#vocabulary));
      }
    }
    return matches;
  }

  #seek(request: string): Sought {
    const [[inflected, rearranged], name, ...baseForms] = request.split(SEPARATOR);
    const liberties = { inflected: inflected === '1', rearranged: rearranged === '1' };
    return { readings: this.#reader.read(name, liberties, baseForms), queries: [] };
  }

  /** From the layer if another search or thread has loaded it, else from the cache, else made now. */
  #index(table: PlaceTable, speller: Speller, onProgress?: OnProgress): KeyIndex {
    const { version, keys } = table.layer;
    const { letters, rewrites, scripts = [] } = speller.spelling;
    const recipe = digest(this.#vocabulary.settings, letters, rewrites, scripts, this.#region);
    const entry = version === undefined ? undefined : new CacheEntry<KeyColumns>('keys', version, recipe);
    let columns = keys.get(recipe) ?? entry?.read();
    if (!columns) {
      columns = indexKeys(table, this.#vocabulary, speller, this.#region, onProgress);
      entry?.write(columns);
    }
    keys.set(recipe, columns);
    return new KeyIndex(table, columns);
  }
}

/** A coarse spelling gives most forms of a name one key, which is then sought once, for the likeliest of them. */
function queriesOf(readings: readonly Reading[], speller: Speller, isCoarse = false): Query[] {
  const queries: Query[] = [];
  for (const reading of readings) {
    for (const key of speller.keys(reading.words.join(' '))) {
      if (isCoarse && queries.some((query) => query.key === key)) continue;
      queries.push(Object.assign(probeFor(key), { reading }));
    }
  }
  return queries;
}

function byRank(a: NameMatch, b: NameMatch): number {
  return b.score - a.score || b.place.priority - a.place.priority || b.place.population - a.place.population;
}

/** Candidate generation: the gazetteer's records that a toponym may mean. */
import type { Circle, NameMatch, NameSearch, Place } from '../../gazetteer/index.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import type { Toponym } from './corpus.ts';
import type { Construction } from './geoparsed.ts';
import {
  CLOSE_SIMILARITY,
  closeQueryMaker,
  consecutiveQueries,
  longQueries,
  ownQueries,
  type Query,
} from './queries.ts';
import type { GeocodingSettings } from './settings.ts';
import { similarity } from './similarity.ts';

export interface Candidate {
  readonly place: Place;
  /** That one of its names which matched, and how well, from 0 to 1. */
  readonly name: string;
  readonly likeness: number;
  readonly query: string;
  readonly constructions: readonly Construction[];
  readonly reason: string;
}

/** All that one query found. */
export interface Answer {
  readonly query: string;
  readonly construction?: Construction;
  readonly candidates: readonly Candidate[];
}

export interface FinderOptions {
  readonly without?: readonly Construction[];
  readonly spellings?: GeocodingSettings['spellings'];
}

/** What outside services found for each name. */
export type OutsideAnswers = ReadonlyMap<string, readonly Place[]>;

const TOP_OF_QUERY = 10;
/** The constructions that reduce both names to a key. */
const KEYED = ['engnorm', 'translated'] as const;
/** Far from the route, a respelling can only mean a town: hamlets that share its consonants are everywhere. */
const FAR_TOWNS = { minPopulation: 20_000 };
/** A looser match is as likely to be chance, wherever it lies. */
const LEAST_LIKENESS = 0.55;
/** A service matches names that it does not show, so that any of its answers has some claim. */
const LEAST_OUTSIDE_LIKENESS = 0.7;

export class CandidateFinder {
  readonly #names: NameSearch;
  readonly #options: FinderOptions;
  readonly #closeQueries: (toponym: Toponym) => Query[];
  #outside: OutsideAnswers = new Map();

  constructor(names: NameSearch, toponyms: readonly Toponym[], options: FinderOptions) {
    this.#names = names;
    this.#options = options;
    this.#closeQueries = closeQueryMaker(toponyms);
  }

  /** Adds what outside services know of the toponyms' names to every later answer. */
  async consult(
    lookUp: (names: readonly string[]) => Promise<OutsideAnswers>,
    toponyms: readonly Toponym[],
  ): Promise<void> {
    const open = toponyms.filter((toponym) => !toponym.decision);
    this.#outside = await lookUp([
      ...new Set(open.flatMap((toponym) => this.#queriesOf(toponym)).map(({ name }) => name)),
    ]);
  }

  /** The strings that are looked up as they stand. */
  #queriesOf(toponym: Toponym): Query[] {
    const own = ownQueries(toponym);
    const made = [...longQueries(own[0].name), ...consecutiveQueries(toponym), ...this.#closeQueries(toponym)];
    return [...own, ...made.filter((query) => this.#allows(query.construction))];
  }

  /** Misspellings are sought only in `region`, if one is given, and only of a name that is not listed as it sounds. */
  answersOf(toponym: Toponym, region?: Circle): Answer[] {
    const queries = this.#queriesOf(toponym);
    const answers = queries.flatMap((query) => this.answersTo(query, region));
    const isListed = answers.some(
      ({ construction = 'engnorm', candidates }) => construction === 'engnorm' && candidates.length > 0,
    );
    return isListed || !this.#allows('close') ? answers : [...answers, this.#misspelt(queries[0], region)];
  }

  /** A name of the text's own is sought under the constructions that work by keys too. */
  answersTo(query: Query, region?: Circle): Answer[] {
    const outside = (this.#outside.get(query.name) ?? []).map((place) => outsideMatch(query.name, place));
    if (query.construction) {
      return [answerOf(query, [...this.#names.search(query.name, { tier: 'inflected' }), ...outside])];
    }

    const { spellings = {} } = this.#options;
    const keyed = KEYED.filter((construction) => this.#allows(construction) && spellings[construction]);
    const matches = this.#names.search(query.name, {
      spellings: keyed.flatMap((construction) => spellings[construction] ?? []),
      within: region,
      elsewhere: FAR_TOWNS,
      least: LEAST_LIKENESS,
    });
    const constructionOf = ({ tier, spelling }: NameMatch): Construction | undefined =>
      tier === 'variant' ? (keyed.find((each) => spellings[each] === spelling) ?? 'long') : undefined;
    const madeBy = (construction?: Construction): NameMatch[] =>
      matches.filter((match) => constructionOf(match) === construction);

    const constructions = this.#allows('long') && madeBy('long').length > 0 ? [...keyed, 'long' as const] : keyed;
    const respelt = constructions.map((construction) => answerOf({ ...query, construction }, madeBy(construction)));
    return [answerOf(query, [...madeBy(), ...outside]), ...respelt];
  }

  #misspelt(query: Query, within?: Circle): Answer {
    const matches = this.#names
      .search(query.name, { tier: 'fuzzy', spellings: [], within, least: LEAST_LIKENESS })
      .filter((match) => match.tier === 'fuzzy' && similarity(fold(query.name), fold(match.name)) > CLOSE_SIMILARITY);
    return answerOf({ ...query, construction: 'close' }, matches);
  }

  #allows(construction?: Construction): boolean {
    return !construction || !this.#options.without?.includes(construction);
  }
}

function outsideMatch(query: string, place: Place): NameMatch {
  const score = Math.max(...[place.name, ...place.otherNames].map((name) => similarity(fold(query), fold(name))));
  const reason = `found by ${place.source}`;
  return { place, name: place.name, score: Math.max(score, LEAST_OUTSIDE_LIKENESS), tier: 'variant', reason };
}

function answerOf({ name: query, construction, kept }: Query, matches: readonly NameMatch[]): Answer {
  const constructions = construction ? [construction] : [];
  const candidates = matches.map(({ place, name, score, reason }) => ({
    place,
    name,
    likeness: score * kept,
    query,
    constructions,
    reason,
  }));
  return { query, construction, candidates };
}

/** Each query's candidates. A record that several find is one object, under its likeliest name. */
export function mergedAnswers(answers: readonly Answer[]): Candidate[][] {
  const byId = new Map<string, Candidate>();
  for (const candidate of answers.flatMap(({ candidates }) => candidates)) {
    const earlier = byId.get(candidate.place.id);
    byId.set(candidate.place.id, earlier ? merge(earlier, candidate) : candidate);
  }
  return answers.map(({ candidates }) => candidates.map((each) => byId.get(each.place.id) ?? each));
}

/** The top ten of each query's list by `relevance`, each once. */
export function shortlist<Item>(lists: readonly (readonly Item[])[], relevance: (item: Item) => number): Item[] {
  const top = (list: readonly Item[]): readonly Item[] =>
    list.length > TOP_OF_QUERY ? list.toSorted((a, b) => relevance(b) - relevance(a)).slice(0, TOP_OF_QUERY) : list;
  return [...new Set(lists.flatMap(top))];
}

/** No construction gets the credit for a record that the text's own spelling finds. */
function merge(a: Candidate, b: Candidate): Candidate {
  const isOwn = a.constructions.length === 0 || b.constructions.length === 0;
  const constructions = isOwn ? [] : [...new Set([...a.constructions, ...b.constructions])];
  return { ...(b.likeness > a.likeness ? b : a), constructions };
}

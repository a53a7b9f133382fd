/** The names under which a toponym is looked up: its own, and those of the constructions that make new strings. */
import { memoize } from '../../base/memoize.ts';
import { append, distinctBy } from '../../base/multimap.ts';
import { fold, wordsOf } from '../../gazetteer/names/fold.ts';
import { commonest, type Mention, type Toponym } from './corpus.ts';
import type { Construction } from './geoparsed.ts';
import { similarity } from './similarity.ts';

export interface Query {
  readonly name: string;
  /** None for the text's own spelling. */
  readonly construction?: Construction;
  /** What is left of a match's score for the liberty taken. */
  readonly kept: number;
}

/** The paper's thresholds: for the words of a long name, and the similarity of a close one. */
const LONG_NAME_WORDS = 3;
export const CLOSE_SIMILARITY = 0.7;
/** Rarer spellings than these are slips of the pen. */
const MOST_SPELLINGS = 5;
/** Letters that more names than this share, such as Abu, tell nothing. */
const MOST_COMPARED = 30;
const KEPT = { rarerSpelling: 0.93, noWords: 0.4, closeName: 0.65 } as const;

/** With and without their generic terms. */
export function ownQueries(toponym: Toponym): Query[] {
  const bare = commonest(toponym, (mention) => mention.name).slice(0, MOST_SPELLINGS);
  const whole = commonest(toponym, (mention) => (mention.kind ? mention.text : undefined)).slice(0, 1);
  const usual = [bare[0], ...whole].map((name) => ({ name, kept: 1 }));
  const queries = [...usual, ...bare.slice(1).map((name) => ({ name, kept: KEPT.rarerSpelling }))];
  return distinctBy(queries, ({ name }) => fold(name));
}

/** Um El Aroog gives Um, El, Aroog, Um El and El Aroog. */
export function longQueries(name: string): Query[] {
  const words = wordsOf(name);
  if (words.length < LONG_NAME_WORDS) return [];
  const ngrams = words.flatMap((_, from) => words.slice(from).map((_, more) => words.slice(from, from + more + 1)));
  return ngrams
    .filter((ngram) => ngram.length < words.length)
    .map((ngram) => {
      const share = ngram.join('').length / words.join('').length;
      return { name: ngram.join(' '), construction: 'long', kept: KEPT.noWords + (1 - KEPT.noWords) * share ** 2 };
    });
}

/** "Berggasse, Vienna" gives Berggasse Vienna. */
export function consecutiveQueries(toponym: Toponym): Query[] {
  const joined = commonest(toponym, (mention) => {
    const next = adjacentTo(mention);
    return next && `${mention.text} ${next.text}`;
  });
  return joined.slice(0, MOST_SPELLINGS).map((name) => ({ name, construction: 'consecutive', kept: 1 }));
}

/** The mention that follows with no word between. */
function adjacentTo({ page, number, end }: Mention): Mention | undefined {
  const next = page.mentions.at(number + 1);
  return next && /^[\s,]*$/.test(page.text.slice(end, next.start)) ? next : undefined;
}

/**
 * Finds the corpus's other names that are like a toponym's: Shetra gives Shatra. Two that share a page are two places,
 * as Baghdad and Baghdadieh are.
 */
export function closeQueryMaker(toponyms: readonly Toponym[]): (toponym: Toponym) => Query[] {
  const spellingOf = memoize((toponym: Toponym) => {
    const [name] = commonest(toponym, (mention) => mention.name);
    return { name, key: fold(name), pages: new Set(toponym.mentions.map(({ page }) => page)) };
  });
  const buckets = new Map<string, Toponym[]>();
  for (const toponym of toponyms) {
    for (const bucket of bucketsOf(spellingOf(toponym).key)) append(buckets, bucket, toponym);
  }
  return (toponym) => {
    const own = spellingOf(toponym);
    const others = new Set(bucketsOf(own.key).flatMap((bucket) => (buckets.get(bucket) ?? []).slice(0, MOST_COMPARED)));
    return [...others]
      .map((other) => spellingOf(other))
      .map((other) => ({ ...other, likeness: similarity(own.key, other.key) }))
      .filter(({ likeness }) => likeness > CLOSE_SIMILARITY && likeness < 1)
      .filter(({ pages }) => ![...own.pages].some((page) => pages.has(page)))
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, MOST_SPELLINGS)
      .map(({ name, likeness }) => ({ name, construction: 'close', kept: KEPT.closeName * likeness }));
  };
}

/** Only names with the same initial and the same three letters in a row somewhere are compared. */
function bucketsOf(key: string): string[] {
  return Array.from({ length: key.length - 2 }, (_, at) => key[0] + key.slice(at, at + 3));
}

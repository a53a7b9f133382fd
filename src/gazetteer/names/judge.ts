/** Says how good a match is, and why, once two keys have met. */
import { distance } from 'fastest-levenshtein';
import type { Place } from '../place.ts';
import { toAscii, unaccent } from './fold.ts';
import type { Hit } from './key-index.ts';
import type { NameMatch } from './match.ts';
import type { Probe } from './probe.ts';
import { KEPT, type Reading } from './readings.ts';
import type { Speller } from './speller.ts';
import { PORTION, type Portion, type Vocabulary } from './vocabulary.ts';

/** The key of one reading of the name that is sought. */
export interface Query extends Probe {
  readonly reading: Reading;
}

const KEPT_BY_OTHER_NAME = 0.97;
const KEPT_WITHOUT_ACCENTS = 0.98;
/** One wrong letter is worse than any respelling, however long the name. */
const KEPT_BY_EDIT = 0.9;

/** What a hit can score at most, which is known before its place is read. */
export function bestCaseOf({ probe, portion, edits }: Pick<Hit<Query>, 'probe' | 'portion' | 'edits'>): number {
  const keptByPortion = portion === PORTION.whole ? 1 : portion === PORTION.core ? KEPT.optionalWord : KEPT.loneWord;
  return probe.reading.score * keptByPortion * (edits > 0 ? KEPT_BY_EDIT * (1 - edits / probe.key.length) : 1);
}

/** `first` is the most cautious spelling, by whose keys the matches of a coarser one are ranked. */
export function judge(
  hit: Hit<Query>,
  place: Place,
  speller: Speller,
  first: Speller,
  vocabulary: Vocabulary,
): NameMatch {
  const { edits, nameNumber, portion } = hit;
  const { reading, key } = hit.probe;
  const name = nameNumber === 0 ? place.name : place.otherNames[nameNumber - 1];
  const words = vocabulary.words(name);
  const sought = reading.words.join('');
  const listed = closest(sought, portionOf(words, portion, vocabulary));

  const steps = [...reading.steps];
  let { tier, score } = reading;
  const allow = (kept: number, step: string): void => {
    tier = edits > 0 ? 'fuzzy' : 'variant';
    score *= kept;
    steps.push(step);
  };
  if (portion === PORTION.core) allow(KEPT.optionalWord, `"${name}" without its optional words`);
  if (portion === PORTION.word) allow(KEPT.loneWord, `one word of "${name}"`);
  if (edits === 0 && unaccent(sought) === unaccent(listed)) {
    if (sought !== listed) score *= KEPT_WITHOUT_ACCENTS;
  } else {
    const apart = speller === first ? unlikeness(sought, listed) : unlikeness(first.key(sought), first.key(listed));
    const kept = speller.score * (1 - speller.likeness * apart);
    const by = speller.spelling.name;
    if (edits === 0) allow(kept, `same as "${name}" by ${by} (${key})`);
    else {
      allow(
        kept * KEPT_BY_EDIT * (1 - edits / key.length),
        `${edits} ${edits > 1 ? 'letters' : 'letter'} off "${name}" by ${by}`,
      );
    }
  }
  if (nameNumber > 0) score *= KEPT_BY_OTHER_NAME;
  return {
    place,
    name,
    score,
    tier,
    spelling: speller.spelling.name,
    letters: key.length - edits,
    reason: steps.join('; ') || (nameNumber > 0 ? `also called "${name}"` : 'same name'),
  };
}

/** The texts that an entry may have been made of. */
function portionOf(words: readonly string[], portion: Portion, vocabulary: Vocabulary): readonly string[] {
  if (portion === PORTION.word) return words;
  return [(portion === PORTION.core ? vocabulary.core(words) : words).join('')];
}

function closest(sought: string, texts: readonly string[]): string {
  return texts.reduce((a, b) => (unlikeness(sought, b) < unlikeness(sought, a) ? b : a));
}

/** From 0 to 1. */
function unlikeness(a: string, b: string): number {
  const [first, second] = [toAscii(a), toAscii(b)];
  return distance(first, second) / Math.max(first.length, second.length, 1);
}

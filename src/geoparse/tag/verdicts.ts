/** Decides which names are places. */
import { fold, wordsOf } from '../../gazetteer/names/fold.ts';
import type { Evidence } from './evidence.ts';
import { Likeness } from './likeness.ts';
import { isWellKnown, type Renown } from './renown.ts';
import type { Sources } from './sources.ts';

/**
 * Where a name is a place: at every free occurrence, or only where a rule gives it weight. `rejected` is the user's
 * verdict, and silences even a rule that is sure. A name with no verdict is a place only where a rule is sure.
 */
export type Verdict = 'everywhere' | 'in-context' | 'rejected';

/** By folded name. */
export type Verdicts = ReadonlyMap<string, Verdict>;

// These are all on the scale of a toponym clue's weight.
const ENOUGH = 0.65;
const FOR_RENOWN: Record<Renown, number> = { own: 1, famous: 0.7, listed: 0.15, unlisted: 0 };
const FOR_LIKENESS = 0.45;
const AGAINST_OTHER_USE = 0.5;
/** For each mention after the first. A person's name follows "to" now and then, and a place's as a rule. */
const AGAINST_REPETITION = 0.2;

/** A name that is something else more often than this is no place without a context. */
const MOST_OTHER_USES = 1 / 3;
/** How much commoner a name must be than a longer one, for the longer to be it and a stray word. */
const RUN_ON_RATIO = 8;

export function judge(evidence: ReadonlyMap<string, Evidence>, { keysOf, lookUp, rulings }: Sources): Verdicts {
  const verdicts = new Map<string, Verdict>();
  const places = new Likeness<Evidence>(keysOf);
  const doubtful = new Map<string, Evidence>();
  for (const [key, each] of evidence) {
    const ruling = rulings.get(key);
    const margin = marginOf(each, lookUp(each.name).renown);
    if (ruling ? ruling.verdict === 'place' : margin >= 0) {
      verdicts.set(key, !ruling && isShared(each) ? 'in-context' : 'everywhere');
      places.add(each.name, each);
    } else if (margin + FOR_LIKENESS >= 0 && !isShared(each)) doubtful.set(key, each);
  }
  for (const [key, { name }] of doubtful) if (places.like(name).length > 0) verdicts.set(key, 'everywhere');

  const runsOn = ({ name, free }: Evidence): boolean =>
    beginningsOf(name).some((key) => {
      const shorter = verdicts.get(key) === 'everywhere' ? evidence.get(key) : undefined;
      return shorter && (shorter.free >= RUN_ON_RATIO * free || lookUp(shorter.name).renown === 'famous');
    });
  for (const [key, each] of evidence) {
    if (verdicts.has(key) && !rulings.has(key) && lookUp(each.name).renown === 'unlisted' && runsOn(each))
      verdicts.delete(key);
  }
  for (const [key, { verdict }] of rulings) if (verdict === 'not-a-place') verdicts.set(key, 'rejected');
  return verdicts;
}

/** By how much the evidence is more than enough. */
function marginOf({ weight, proposed, ambiguous, blocked, lower }: Evidence, renown: Renown): number {
  const otherUses = blocked + lower + Number(ambiguous);
  // Ships and people are named after well-known places, and take little from them.
  const doubt = isWellKnown(renown)
    ? AGAINST_OTHER_USE * Math.min(1, otherUses)
    : AGAINST_OTHER_USE * otherUses + AGAINST_REPETITION * Math.max(0, proposed - 1);
  return weight + FOR_RENOWN[renown] - doubt - ENOUGH;
}

function isShared({ ambiguous, blocked, lower, free }: Evidence): boolean {
  return ambiguous || blocked + lower > MOST_OTHER_USES * (blocked + lower + free);
}

/** The name's first word, its first two, and so on short of all, folded. */
function beginningsOf(name: string): string[] {
  const words = wordsOf(name);
  return words.slice(1).map((_, i) => fold(words.slice(0, i + 1).join('')));
}

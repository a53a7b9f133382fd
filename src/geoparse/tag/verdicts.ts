/** Decides which names are places. */
import type { Place } from '../../gazetteer/index.ts';
import { fold, wordsOf } from '../../gazetteer/names/fold.ts';
import { inCompany } from './company.ts';
import type { Evidence, Survey } from './evidence.ts';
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

interface Doubtful {
  readonly evidence: Evidence;
  readonly margin: number;
  readonly namesakes: readonly Place[];
}

// These are all on the scale of a toponym clue's weight.
/** A rule with this weight settles the matter. */
export const SURE = 1;
const ENOUGH = 0.65;
/** One such context outweighs one namesake, and any number of mentions without a context. */
const STRONG = 0.9;
const FOR_RENOWN: Record<Renown, number> = { own: 1, famous: 0.7, listed: 0.15, unlisted: 0 };
const FOR_LIKENESS = { sound: ENOUGH, slip: 0.45 };
const FOR_TOWNS_SOUND = 0.45;
const FOR_COMPANY = 0.55;
const AGAINST_OTHER_USE = 0.5;
/** For each mention after the second. A person's name follows "to" now and then, and a place's as a rule. */
const AGAINST_REPETITION = 0.2;

/** A name that is something else more often than this is no place without a context. */
const MOST_OTHER_USES = 1 / 3;
/** A name may be another with a stray word if the other is this much commoner, unless three contexts have told of it. */
const RUN_ON = { ratio: 8, mostWeight: 2 };

export function judge(survey: Survey, sources: Sources): Verdicts {
  const verdicts = weigh(survey, sources);
  for (const key of runOnNames(survey.evidence, verdicts, sources)) verdicts.delete(key);
  for (const [key, { verdict, mayBeShared }] of sources.rulings) {
    if (!mayBeShared || !verdicts.has(key)) verdicts.set(key, verdict === 'place' ? 'everywhere' : 'rejected');
  }
  return verdicts;
}

/** The names that have enough evidence, by themselves or with what the others and the gazetteer then add. */
function weigh({ evidence, occurrences }: Survey, sources: Sources): Map<string, Verdict> {
  const { keysOf, lookUp, soundsLikeTown, rulings, stops } = sources;
  const verdicts = new Map<string, Verdict>();
  const likeness = new Likeness<Evidence>(keysOf);
  const places = new Map<string, Place>();
  const doubtful = new Map<string, Doubtful>();
  for (const [key, each] of evidence) {
    const ruling = rulings.get(key);
    const { renown, place, namesakes } = lookUp(each.name);
    const margin = marginOf(each, stops.has(key) ? 'own' : renown);
    if (ruling ? ruling.verdict === 'place' : margin >= 0) {
      verdicts.set(key, verdictOn(each));
      likeness.add(each.name, each);
      if (place) places.set(key, place);
    } else if (margin + FOR_LIKENESS.sound >= 0) doubtful.set(key, { evidence: each, margin, namesakes });
  }

  const accompanied = inCompany(occurrences, places, (key) => doubtful.get(key)?.namesakes);
  for (const [key, { evidence: each, margin }] of doubtful) {
    const isRespelt = (): boolean =>
      likeness.like(each.name).some(({ by }) => margin + FOR_LIKENESS[by] >= 0) ||
      (margin + FOR_TOWNS_SOUND >= 0 && soundsLikeTown(each.name));
    if ((margin + FOR_COMPANY >= 0 && accompanied.has(key)) || (!isShared(each) && isRespelt())) {
      verdicts.set(key, verdictOn(each));
    }
  }
  return verdicts;
}

function verdictOn(evidence: Evidence): Verdict {
  return isShared(evidence) ? 'in-context' : 'everywhere';
}

/** The rare names that are a common or famous one with stray words stuck to it. */
function runOnNames(evidence: ReadonlyMap<string, Evidence>, verdicts: Verdicts, { lookUp, stops }: Sources): string[] {
  const isMainPart = (key: string, whole: Evidence): boolean => {
    const part = verdicts.get(key) === 'everywhere' ? evidence.get(key) : undefined;
    return part !== undefined && (part.free >= RUN_ON.ratio * whole.free || lookUp(part.name).renown === 'famous');
  };
  return [...evidence]
    .filter(
      ([key, { weight, best }]) => verdicts.has(key) && !stops.has(key) && best < SURE && weight <= RUN_ON.mostWeight,
    )
    .filter(([, each]) => lookUp(each.name).renown === 'unlisted' && partsOf(each).some((key) => isMainPart(key, each)))
    .map(([key]) => key);
}

/** By how much the evidence is more than enough. */
function marginOf(evidence: Evidence, renown: Renown): number {
  if (evidence.best >= SURE) return Infinity;
  return evidence.weight + FOR_RENOWN[renown] - doubtOf(evidence, renown) - ENOUGH;
}

function doubtOf({ best, proposed, ambiguous, blocked, lower }: Evidence, renown: Renown): number {
  const otherUses = blocked + lower + Number(ambiguous);
  // Ships and people are named after well-known places, and take little from them.
  if (isWellKnown(renown)) return AGAINST_OTHER_USE * Math.min(1, otherUses);
  if (best >= STRONG && otherUses === blocked && blocked <= 1) return 0;
  return AGAINST_OTHER_USE * otherUses + AGAINST_REPETITION * Math.max(0, proposed - 2);
}

function isShared({ ambiguous, blocked, lower, free }: Evidence): boolean {
  return ambiguous || blocked + lower > MOST_OTHER_USES * (blocked + lower + free);
}

/**
 * The folded names that one may be, with stray words stuck to it. A telling context shows where a name starts
 * ("at Upper Zorba"), but not where it ends ("at Zorba Yousif came aboard").
 */
function partsOf({ name, best }: Evidence): string[] {
  const words = wordsOf(name).map(fold);
  return words.slice(1).flatMap((_, i) => {
    const [beginning, end] = [words.slice(0, i + 1).join(''), words.slice(i + 1).join('')];
    return best >= ENOUGH ? [beginning] : [beginning, end];
  });
}

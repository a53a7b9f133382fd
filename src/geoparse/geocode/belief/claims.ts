/** What a record has for it wherever it lies: how like the names are, and how much talked of it is. Both are odds. */
import { memoize } from '../../../base/memoize.ts';
import { type Place, PRIORITY } from '../../../gazetteer/index.ts';
import { fold, toAscii } from '../../../gazetteer/names/fold.ts';
import { distanceKm } from '../../../runtime/spatial/sphere.ts';
import { type Answer, type Candidate, mergedAnswers } from '../candidates.ts';
import { extentOf } from '../resolution.ts';
import { similarity } from '../similarity.ts';

export interface Claim {
  readonly candidate: Candidate;
  readonly name: number;
  readonly prominence: number;
}

/** By query. A record that several queries find has the same claim in each. */
export type Claims = readonly (readonly Claim[])[];

/** Odds fall e-fold with each such loss of likeness: to a twentieth for a respelling, a three-hundredth for bare consonants. */
const LIKENESS_SCALE = 0.06;
/** Among many more other names than these, one is likely to match by chance, above all if it may be respelt. */
const FEW_NAMES = 8;
/** A name that is nothing like the record's main one may be long out of use: Philadelphia for Amman. */
const SUPERSEDED = { similarity: 0.3, share: 0.3 };
/** The longer a name, the less likely it is to match a record by chance. */
const ODDS_PER_LETTER = 1.8;
const LETTERS = { usual: 6, most: 10 };
/** A town is mentioned in proportion to its people, and a place of unknown size counts as this many. */
const HAMLET = 1000;
/** The better known a place is, the more seldom its name is garbled. */
const GARBLED = { likeness: 0.78, populationPower: 0.7 };
/** What gazetteers without populations still tell by their codes. */
const USUAL_POPULATIONS: readonly (readonly [RegExp, number])[] = [
  [/^(CONT|PCL|OCN)/, 3e7],
  [/^(RGN|SEA|GULF)/, 3e6],
  [/^PPL[AC]/, 1e4],
];
/** A province or district is meant less often than a town of as many people, and seldom if its seat has the same name. */
const UNIT_SHARE = { alone: 0.05, withSeat: 0.0005 };
/** A record of another class than the text's generic term implies: the town Hai for "Hai river". */
const WRONG_CLASS_SHARE = 0.1;
/** Enough that no namesake and no timetable can outvote a user's own record of the very name. */
const OWN_RECORD_ODDS = 1e15;
/** Of a user's record that is respelt, or is a line: files of rivers and roads hold many namesakes of towns. */
const OWN_POPULATION = 1e5;

/** `classes` are the feature classes that fit the toponym's kind, if it has one. */
export function claimsOf(answers: readonly Answer[], classes?: string): Claims {
  const lists = mergedAnswers(answers);
  const towns = lists.flat().filter(({ place }) => place.featureClass === 'P');
  const claimOf = memoize((candidate: Candidate): Claim => {
    const classShare = classes?.includes(candidate.place.featureClass) === false ? WRONG_CLASS_SHARE : 1;
    const share = classShare * unitShare(candidate.place, towns);
    return { candidate, name: nameOdds(candidate), prominence: share * prominence(candidate) };
  });
  return lists.map((list) => list.map((candidate) => claimOf(candidate)));
}

function nameOdds(candidate: Candidate): number {
  const rarity = ODDS_PER_LETTER ** (Math.min(candidate.query.length, LETTERS.most) - LETTERS.usual);
  return rarity * Math.exp((candidate.likeness - 1) / LIKENESS_SCALE) * otherNameShare(candidate);
}

function otherNameShare({ name, place, constructions }: Candidate): number {
  if (name === place.name) return 1;
  const crowding = 1 + place.otherNames.length / FEW_NAMES;
  if (constructions.length > 0) return 1 / crowding;
  const isSuperseded = similarity(toAscii(fold(name)), toAscii(fold(place.name))) < SUPERSEDED.similarity;
  return (isSuperseded ? SUPERSEDED.share : 1) / Math.sqrt(crowding);
}

function prominence({ place, constructions, likeness }: Candidate): number {
  const isOwn = place.priority >= PRIORITY.own;
  if (isOwn && constructions.length === 0 && !place.lines) return OWN_RECORD_ODDS;
  const usual = isOwn ? OWN_POPULATION : (USUAL_POPULATIONS.find(([code]) => code.test(place.featureCode))?.[1] ?? 0);
  const power = likeness < GARBLED.likeness ? GARBLED.populationPower : 1;
  return (1 + Math.max(place.population, usual) / HAMLET) ** power;
}

function unitShare(unit: Place, towns: readonly Candidate[]): number {
  if (unit.priority >= PRIORITY.own || !unit.featureCode.startsWith('ADM')) return 1;
  const hasSeat = towns.some(({ place }) => distanceKm(unit, place) <= 2 * extentOf(unit));
  return hasSeat ? UNIT_SHARE.withSeat : UNIT_SHARE.alone;
}

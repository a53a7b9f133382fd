/**
 * The default method's ranking. A candidate's odds, against the place being one that no gazetteer lists, are the
 * product of three terms: how like the names are, how much talked of the record is, and how well its position fits.
 */
import { type Place, PRIORITY } from '../../../gazetteer/index.ts';
import { fold, toAscii } from '../../../gazetteer/names/fold.ts';
import { distanceKm } from '../../../runtime/spatial/sphere.ts';
import { type Answer, type Candidate, shortlist } from '../candidates.ts';
import { extentOf } from '../resolution.ts';
import { similarity } from '../similarity.ts';

export interface Belief {
  readonly candidate: Candidate;
  /** What the candidates' shares leave of 1 is the belief that the place is not listed. */
  readonly share: number;
  readonly terms: { readonly name: number; readonly prominence: number; readonly position: number };
}

/** The odds that a hamlet of just that name, standing at a place, is the one meant. */
export type Fit = (place: Place) => number;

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

/** Best first. `classes` are the feature classes that fit the toponym's kind, if it has one. */
export function weigh(answers: readonly Answer[], fit: Fit, classes?: string): Belief[] {
  const towns = answers.flatMap(({ candidates }) => candidates.filter(({ place }) => place.featureClass === 'P'));
  const termsOf = (candidate: Candidate): Belief['terms'] => ({
    name: nameOdds(candidate),
    prominence:
      prominence(candidate) *
      unitShare(candidate.place, towns) *
      (classes?.includes(candidate.place.featureClass) === false ? WRONG_CLASS_SHARE : 1),
    position: fit(candidate.place),
  });
  const weighed = shortlist(answers, (candidate) => oddsOf(termsOf(candidate))).map((candidate) => ({
    candidate,
    terms: termsOf(candidate),
  }));
  const total = weighed.reduce((sum, { terms }) => sum + oddsOf(terms), 1);
  return weighed.map((each) => ({ ...each, share: oddsOf(each.terms) / total })).sort((a, b) => b.share - a.share);
}

function oddsOf({ name, prominence, position }: Belief['terms']): number {
  return name * prominence * position;
}

function nameOdds({ likeness, name, query, place, constructions }: Candidate): number {
  const crowding = name === place.name ? 1 : 1 + place.otherNames.length / FEW_NAMES;
  const rarity = ODDS_PER_LETTER ** (Math.min(query.length, LETTERS.most) - LETTERS.usual);
  const closeness = Math.exp((likeness - 1) / LIKENESS_SCALE);
  const isSuperseded =
    constructions.length === 0 && similarity(toAscii(fold(name)), toAscii(fold(place.name))) < SUPERSEDED.similarity;
  return (
    (rarity * closeness * (isSuperseded ? SUPERSEDED.share : 1)) /
    (constructions.length > 0 ? crowding : Math.sqrt(crowding))
  );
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

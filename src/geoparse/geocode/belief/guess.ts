/** Where a place is if no gazetteer lists it, and the choice between that and its candidates. */
import { distanceKm, type Point } from '../../../runtime/spatial/sphere.ts';
import type { How } from '../geoparsed.ts';
import type { Reckoning } from '../itinerary/reckoning.ts';
import type { RouteLine } from '../itinerary/route.ts';
import { extentOf, nowhere, placeAt, placeAtRecord, type Resolution } from '../resolution.ts';
import type { Anchor, Relation } from './hints.ts';
import type { Belief } from './odds.ts';

export interface Guess extends Point {
  readonly radiusKm: number;
  readonly how: How;
  readonly reason: string;
}

export interface Choice extends Pick<Resolution, 'placement' | 'confidence'> {
  /** The size of the record chosen, which leaves out the doubt that its radius takes in. */
  readonly extentKm?: number;
}

/** The share of the belief that a radius holds, and the standard deviations that hold as much of an error along a route. */
const HELD = 0.9;
const DEVIATIONS_HELD = 2;
/** A diarist names places this far from where he is. */
const TALKED_OF_KM = 400;
/** A guess with this radius has a confidence of a half. */
const HALF_SURE_KM = 10;
/** A candidate is chosen at these odds against the place being unlisted: below even, as it is the more useful answer. */
const LEAST_ODDS = 0.5;
/** A rejected candidate is still named if it has this much of the belief. */
const WORTH_NAMING = 0.03;
/** Namesakes this close, such as a town and its old quarter, back one another. */
const SAME_SPOT_KM = 12;

export function guessByReckoning({ km, variance, sightings }: Reckoning, route: RouteLine): Guess {
  const times = sightings === 1 ? 'one passage' : `${sightings} passages`;
  return {
    ...route.course.at(km),
    radiusKm: DEVIATIONS_HELD * Math.sqrt(variance + route.slackKm(km) ** 2),
    how: 'itinerary',
    reason: `${Math.round(route.clamp(km))} km along the route, by ${sightings === 0 ? 'the order of its stops' : times}`,
  };
}

export function guessByRelation({ lat, lon, radiusKm, scaleKm, reason }: Relation): Guess {
  return { lat, lon, radiusKm: radiusKm + DEVIATIONS_HELD * scaleKm, how: 'relation', reason };
}

/** The most central of the places that it is listed with, or else of those where the writer is when he names it. */
export function guessByCompany(listedWith: readonly Anchor[], whereabouts: readonly Anchor[]): Guess | undefined {
  const mates = listedWith.filter(({ radiusKm }) => radiusKm < TALKED_OF_KM);
  const [points, reason] =
    mates.length > 0
      ? [mates, 'only near a place that it is listed with']
      : [whereabouts, 'only where the writer was when naming it'];
  if (points.length === 0) return undefined;
  const spreads = points.map((point) => points.reduce((sum, other) => sum + distanceKm(point, other), 0));
  const { lat, lon } = points[spreads.indexOf(Math.min(...spreads))];
  return { lat, lon, radiusKm: TALKED_OF_KM, how: 'interpolated', reason };
}

/** Without a guess, a `neighbour` in the text still shows how far out a doubtful record may be. */
export function choose(beliefs: readonly Belief[], guess?: Guess, neighbour?: Point): Choice {
  const unlisted = Math.max(0, 1 - sumOf(beliefs));
  const best = beliefs.at(0)?.claim.candidate;
  if (best) {
    const rivals = beliefs.map(({ claim, share }) => ({ km: distanceKm(best.place, claim.candidate.place), share }));
    const confidence = sumOf(rivals.filter(({ km }) => km <= SAME_SPOT_KM));
    const elsewhere = guess ?? (neighbour && { ...neighbour, radiusKm: TALKED_OF_KM });
    if (elsewhere) rivals.push({ km: distanceKm(best.place, elsewhere) + elsewhere.radiusKm, share: unlisted });
    const extentKm = extentOf(best.place);
    const placement = placeAtRecord(best, extentKm + kmHolding(rivals));
    if (confidence >= LEAST_ODDS * unlisted) return { placement, confidence, extentKm };
  }
  if (guess) {
    const confidence = (unlisted * HALF_SURE_KM) / (HALF_SURE_KM + guess.radiusKm);
    return { placement: placeAt(guess, guess.radiusKm, guess.how, guess.reason), confidence };
  }
  const lack =
    best && beliefs[0].share >= WORTH_NAMING
      ? `the best candidate, ${best.place.name} (${best.reason}), is not credible`
      : 'no gazetteer lists it';
  return { placement: nowhere(`${lack}, and the text does not say where it is`), confidence: 0 };
}

/** The least distance within which the rivals have `HELD` of their belief. */
function kmHolding(rivals: readonly { km: number; share: number }[]): number {
  let wanted = HELD * sumOf(rivals);
  return rivals.toSorted((a, b) => a.km - b.km).find(({ share }) => (wanted -= share) <= 0)?.km ?? 0;
}

function sumOf(beliefs: readonly { readonly share: number }[]): number {
  return beliefs.reduce((sum, { share }) => sum + share, 0);
}

/** Finds the pack's stops in the gazetteer and in the text. */
import { quantile } from '../../../base/statistics.ts';
import type { NameSearch } from '../../../gazetteer/index.ts';
import { fold } from '../../../gazetteer/names/fold.ts';
import { distanceKm, type Point, pointOf } from '../../../runtime/spatial/sphere.ts';
import type { Answer, Candidate, CandidateFinder } from '../candidates.ts';
import { commonest, type Toponym } from '../corpus.ts';
import type { Placement } from '../geoparsed.ts';
import { decided } from '../resolution.ts';
import type { RouteSettings } from '../settings.ts';
import { ADJACENT_STOP, likeliestChain, oddsBeside, type Option } from './chain.ts';
import { type Claims, claimsOf } from './claims.ts';
import { type Belief, weigh } from './odds.ts';

export interface Stop {
  readonly name: string;
  /** Absent if the text never mentions it. */
  readonly toponym?: Toponym;
  /** What the pack's names for it find. */
  readonly answers: readonly Answer[];
  /** Absent unless it is pinned or surely in the gazetteer. The itinerary settles the others later. */
  readonly point?: Point;
}

const MOST_OPTIONS = 10;
const PINNED_ODDS = 1e6;
/** A stop so many times further from the others than is usual is a namesake of one that the gazetteer lacks. */
const STRAY_FACTOR = 10;

/** Finds the toponym that a stop is, if the text mentions it: by spelling, or else by the key of `spelling`. */
export function toponymFinder(
  toponyms: readonly Toponym[],
  names: NameSearch,
  spelling?: string,
): (stop: string) => Toponym | undefined {
  const rarestFirst = toponyms.toSorted((a, b) => a.mentions.length - b.mentions.length);
  const [bySpelling, byKey] = [fold, (name: string) => names.key(name, spelling)].map((keyOf) => {
    const index = new Map(
      rarestFirst.flatMap((toponym) => commonest(toponym, ({ name }) => name).map((name) => [keyOf(name), toponym])),
    );
    return (stop: string) => index.get(keyOf(stop));
  });
  return (stop) => bySpelling(stop) ?? byKey(stop);
}

export function locateStops(
  listed: RouteSettings['stops'],
  toponymOf: (stop: string) => Toponym | undefined,
  finder: CandidateFinder,
): Stop[] {
  const stops = listed.map((stop) => {
    const { name, today } = typeof stop === 'string' ? { name: stop, today: undefined } : stop;
    const answers = [name, today ?? []].flat().flatMap((each) => finder.answersTo({ name: each, kept: 1 }));
    return { name, toponym: toponymOf(name), answers };
  });
  const claims = stops.map(({ answers }) => claimsOf(answers, 'P'));
  const decisions = stops.map(({ toponym }) => toponym && decided(toponym));
  const chain = likeliestChain(claims.map((each, i) => optionsOf(each, decisions[i])));
  const bests = claims.map((each, i) => {
    const neighbours = adjacent(chain, i);
    const best = weigh(each, (place) => oddsBeside(place, neighbours)).at(0);
    return best && isSure(best) ? best.claim.candidate : undefined;
  });
  const points = bests.map((best, i) => {
    const decision = decisions[i];
    if (decision) return pointOf(decision);
    const isOwn = best && !bests.some((other) => other && outclaims(other, best));
    return isOwn ? { lat: best.place.lat, lon: best.place.lon } : undefined;
  });
  return withoutStrays(points).map((point, i) => ({ ...stops[i], point }));
}

function optionsOf(claims: Claims, decision?: Placement): Option[] {
  if (decision) {
    const point = pointOf(decision);
    return point ? [{ point, odds: PINNED_ODDS }] : [];
  }
  const likeliest = weigh(claims, () => 1).slice(0, MOST_OPTIONS);
  return likeliest.map(({ claim }) => ({ point: claim.candidate.place, odds: claim.name * claim.prominence }));
}

/** A hamlet whose name is only somewhat like the stop's is too weak to bend the route. */
function isSure({ share, claim }: Belief): boolean {
  const { place, constructions } = claim.candidate;
  const isPoint = place.extentKm === 0 && place.featureClass !== 'A';
  return share > 0.5 && isPoint && (constructions.length === 0 || claim.prominence > 1);
}

/** Two stops are not one record: it goes to the one whose name is the more like its own. */
function outclaims(a: Candidate, b: Candidate): boolean {
  return a.place.id === b.place.id && a.likeness > b.likeness;
}

/** The nearest known point on each side. */
function adjacent(points: readonly (Point | undefined)[], at: number): Point[] {
  return [points.slice(0, at).findLast(Boolean), points.slice(at + 1).find(Boolean)].flatMap((point) => point ?? []);
}

function withoutStrays(points: readonly (Point | undefined)[]): (Point | undefined)[] {
  const gaps = points.map(
    (point, i) => point && Math.min(...adjacent(points, i).map((other) => distanceKm(point, other))),
  );
  const known = gaps.filter((gap) => gap !== undefined);
  const usual = quantile(known, 0.5);
  const widest = STRAY_FACTOR * Math.max(usual, ADJACENT_STOP.scaleKm);
  return points.map((point, i) => ((gaps[i] ?? 0) > widest ? undefined : point));
}

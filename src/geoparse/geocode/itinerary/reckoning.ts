/**
 * Dead reckoning. Each time a trip passes a place between two landmarks, the hours under way give a sighting: a
 * distance along the route. A place's sightings from all trips are pooled, and a place that is often sighted becomes a
 * landmark for the others in the next round. No place is its own landmark, so its reckoning can test its namesakes.
 */
import type { Stop } from '../belief/stops.ts';
import type { Toponym } from '../corpus.ts';
import { type Reading, uniformVariance, varianceBetween } from './clock.ts';
import { type Estimate, fuse, median, pool } from './estimate.ts';
import type { RouteLine } from './route.ts';
import type { Journey, Step } from './trips.ts';

export interface Reckoning extends Estimate {
  readonly sightings: number;
  /** How many of them have a told time. */
  readonly timed: number;
}

/** How far along the route the places are that can be steered by. */
export type Landmarks = ReadonlyMap<Toponym, Estimate>;

/** A landmark as one trip passes it. */
interface Bearing extends Estimate {
  readonly toponym: Toponym;
  readonly reading: Reading;
}

/** Speed varies with current and cargo, so that each kilometre run adds this much variance: ±12 km in 100. */
const VARIANCE_PER_KM = 1.5;
/** Two bearings that disagree by more standard deviations than this have a wrong time between them. */
const MOST_DISAGREEMENT = 3.5;
/** Shorter legs are timed too coarsely to give a speed. */
const SHORTEST_LEG_HOURS = 1;

export function reckon(journeys: readonly Journey[], landmarks: Landmarks): Map<Toponym, Reckoning> {
  const speeds = new Map([1, -1].map((direction) => [direction, speedOf(journeys, direction, landmarks)]));
  const sighted = new Map<Toponym, { estimate: Estimate; timed: boolean }[]>();
  for (const { direction, steps } of journeys) {
    const speed = speeds.get(direction) ?? (direction === 0 ? undefined : speeds.get(-direction));
    if (speed === undefined) continue;
    const bearings = steps.map((step) => bearingOf(step, landmarks));
    steps.forEach(({ mention: { toponym }, reading, timed }, at) => {
      const [behind, ahead] = [-1, 1].map((way) => nearestBearing(bearings, at, way, toponym));
      const estimate = reading && sight(reading, [behind, ahead], direction * speed);
      if (!estimate) return;
      if (!sighted.has(toponym)) sighted.set(toponym, []);
      sighted.get(toponym)?.push({ estimate, timed });
    });
  }
  return new Map(
    [...sighted].map(([toponym, all]) => [
      toponym,
      {
        ...pool(all.map((each) => each.estimate)),
        sightings: all.length,
        timed: all.filter((each) => each.timed).length,
      },
    ]),
  );
}

/** What the pack's order alone says of each stop: it is at its point, or else between the located stops on either side. */
export function reckonByOrder(stops: readonly Stop[], route: RouteLine): Map<Toponym, Reckoning> {
  const kms = stops.map(({ point }) => point && route.project(point).km);
  const reckonings = new Map<Toponym, Reckoning>();
  for (const [at, { toponym }] of stops.entries()) {
    const from = kms.slice(0, at + 1).findLast((km) => km !== undefined);
    const to = kms.slice(at).find((km) => km !== undefined);
    if (!toponym || from === undefined || to === undefined) continue;
    reckonings.set(toponym, { km: (from + to) / 2, variance: uniformVariance(to - from), sightings: 0, timed: 0 });
  }
  return reckonings;
}

function bearingOf({ mention, reading, timed }: Step, landmarks: Landmarks): Bearing | undefined {
  const landmark = landmarks.get(mention.toponym);
  if (!landmark || !reading || !timed || mention.offset) return undefined;
  return { km: landmark.km, variance: landmark.variance, toponym: mention.toponym, reading };
}

function nearestBearing(
  bearings: readonly (Bearing | undefined)[],
  from: number,
  way: number,
  own: Toponym,
): Bearing | undefined {
  for (let at = from + way; at >= 0 && at < bearings.length; at += way) {
    if (bearings[at] && bearings[at]?.toponym !== own) return bearings[at];
  }
  return undefined;
}

/** The usual speed in one direction, in km an hour. */
function speedOf(journeys: readonly Journey[], direction: number, landmarks: Landmarks): number | undefined {
  const speeds = journeys
    .filter((journey) => journey.direction === direction)
    .flatMap(({ steps }) => {
      const bearings = steps.flatMap((step) => bearingOf(step, landmarks) ?? []);
      return bearings.slice(1).flatMap((to, i) => {
        const [km, hours] = [direction * (to.km - bearings[i].km), to.reading.hours - bearings[i].reading.hours];
        return km > 0 && hours >= SHORTEST_LEG_HOURS ? km / hours : [];
      });
    });
  return speeds.length > 0 ? median(speeds) : undefined;
}

/** Since variance grows with the distance run, fusing two bearings interpolates between them, whatever the speed. */
function sight(reading: Reading, bearings: readonly (Bearing | undefined)[], velocity: number): Estimate | undefined {
  const [best, other] = bearings
    .flatMap((bearing) => (bearing ? runFrom(bearing, reading, velocity) : []))
    .sort((a, b) => a.variance - b.variance);
  if (!best) return undefined;
  const agree = other && (best.km - other.km) ** 2 <= MOST_DISAGREEMENT ** 2 * (best.variance + other.variance);
  const { km, variance } = agree ? fuse([best, other]) : { km: best.km, variance: best.variance * (other ? 4 : 1) };
  return { km, variance: variance + velocity ** 2 * reading.blur };
}

function runFrom(bearing: Bearing, reading: Reading, velocity: number): Estimate {
  const run = velocity * (reading.hours - bearing.reading.hours);
  const timing = velocity ** 2 * varianceBetween(bearing.reading, { ...reading, blur: 0 });
  return { km: bearing.km + run, variance: bearing.variance + VARIANCE_PER_KM * Math.abs(run) + timing };
}

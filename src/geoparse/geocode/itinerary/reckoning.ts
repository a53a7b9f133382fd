/** Dead reckoning: how far along the route each place lies, from all its sightings. */
import { groupBy } from '../../../base/multimap.ts';
import type { Stop } from '../belief/stops.ts';
import { type Page, subjectOf, type Toponym } from '../corpus.ts';
import { uniformVariance } from './clock.ts';
import { type Estimate, pool } from './estimate.ts';
import type { RouteLine } from './route.ts';
import { type Landmarks, shifted, type Sighting, sightingsOn } from './sightings.ts';
import type { Journey } from './trips.ts';

export interface Reckoning extends Estimate {
  readonly sightings: number;
  /** How many timed sightings agree with it, less those that do not. A ship taken for a place is met anywhere. */
  readonly support: number;
}

/** A sighting agrees within so many standard deviations. */
const AGREEMENT = 4;

export function reckon(
  journeys: readonly Journey[],
  pages: readonly Page[],
  landmarks: Landmarks,
): Map<Toponym, Reckoning> {
  const all = [...sightingsOn(journeys, landmarks), ...sightingsByStream(pages, landmarks)];
  const sighted = groupBy(all, ({ toponym }) => toponym);
  return new Map([...sighted].map(([toponym, sightings]) => [toponym, reckoningOf(sightings)]));
}

function reckoningOf(sightings: readonly Sighting[]): Reckoning {
  const pooled = pool(sightings);
  const vote = ({ km, variance, timed }: Sighting): number =>
    timed ? Math.sign(AGREEMENT ** 2 * variance - (km - pooled.km) ** 2) : 0;
  const support = sightings.reduce((sum, sighting) => sum + vote(sighting), 0);
  if (support > 0) return { ...pooled, sightings: sightings.length, support };
  // With no majority, any of the told times may be the right one.
  const doubts = sightings.filter(({ timed }) => timed).map(({ km }) => (km - pooled.km) ** 2 / 4);
  const variance = doubts.reduce((most, doubt) => Math.max(most, doubt), pooled.variance);
  return { km: pooled.km, variance, sightings: sightings.length, support: 0 };
}

/** "X above Y" places either of the two by the other. */
function sightingsByStream(pages: readonly Page[], landmarks: Landmarks): Sighting[] {
  return pages
    .flatMap((page) => page.mentions)
    .filter(({ offset }) => offset?.type === 'offset' && offset.stream)
    .flatMap((anchor) => {
      const subject = subjectOf(anchor);
      if (!subject) return [];
      const [atAnchor, atSubject] = [anchor, subject].map(({ toponym }) => landmarks.get(toponym));
      return [
        atAnchor && { ...shifted(atAnchor, anchor, 1), toponym: subject.toponym, timed: false },
        atSubject && { ...shifted(atSubject, anchor, -1), toponym: anchor.toponym, timed: false },
      ].filter((sighting) => sighting !== undefined);
    });
}

/** What the pack's order alone says of each stop: it is at its point, or else between the located stops on either side. */
export function reckonByOrder(stops: readonly Stop[], route: RouteLine): Map<Toponym, Reckoning> {
  const kms = stops.map(({ point }) => point && route.project(point).km);
  const reckonings = new Map<Toponym, Reckoning>();
  for (const [at, { toponym }] of stops.entries()) {
    const from = kms.slice(0, at + 1).findLast((km) => km !== undefined);
    const to = kms.slice(at).find((km) => km !== undefined);
    if (!toponym || from === undefined || to === undefined) continue;
    reckonings.set(toponym, { km: (from + to) / 2, variance: uniformVariance(to - from), sightings: 0, support: 0 });
  }
  return reckonings;
}

/** Each time a trip passes a place between two landmarks, the hours under way give a distance along the route. */
import type { Mention, Toponym } from '../corpus.ts';
import { type Reading, varianceBetween } from './clock.ts';
import { type Estimate, fuse, OFFSET_ERROR } from './estimate.ts';
import { type Run, Timetable } from './timetable.ts';
import type { Journey, Step } from './trips.ts';

export interface Sighting extends Estimate {
  readonly toponym: Toponym;
  /** Whether it rests on a time that the text tells. */
  readonly timed: boolean;
}

/** A place whose distance along the route can be steered by. */
export interface Landmark extends Estimate {
  /** A place that is on the map and often passed, so that it shows the pace. */
  readonly isMilepost: boolean;
}

export type Landmarks = ReadonlyMap<Toponym, Landmark>;

/** A landmark as one trip passes it. */
interface Bearing extends Landmark {
  readonly toponym: Toponym;
  readonly reading: Reading;
}

/** Speed varies with current and cargo, so that each kilometre run adds this much variance: ±8 km in 100. */
const VARIANCE_PER_KM = 0.6;
/** Two bearings that disagree by more standard deviations than this have a wrong time or an untold halt between them. */
const MOST_DISAGREEMENT = 3.5;
/** Shorter runs are timed too coarsely to give a pace. */
const SHORTEST_RUN = { hours: 0.5, km: 5 };
/** How far "above" or "below" reaches if the text does not say. */
const USUAL_OFFSET: Estimate = { km: 3, variance: 9 };

/** No place is its own landmark, so that its sightings can test its namesakes. */
export function sightingsOn(journeys: readonly Journey[], landmarks: Landmarks): Sighting[] {
  const headed = journeys.filter(({ direction }) => direction !== 0);
  const runs = headed.flatMap((journey) => runsOf(journey, landmarks));
  if (runs.length === 0) return [];
  const timetable = new Timetable(runs);
  return headed.flatMap(({ direction, steps }) => {
    const behind = bearingsBehind(steps, landmarks);
    const ahead = bearingsBehind(steps.toReversed(), landmarks).reverse();
    return steps.flatMap(({ mention, reading, timed }, at) => {
      const { toponym } = mention;
      if (!reading || isRetold(steps, at)) return [];
      const beside = [behind[at], ahead[at]].filter((bearing) => bearing !== undefined);
      const traveller = sight(reading, beside, direction, timetable);
      if (!traveller) return [];
      const { km, variance } = shifted(traveller, mention, -1);
      return { km, variance, toponym, timed };
    });
  });
}

/** Goes from a mention's place to the spot "above" or "below" it that the text means (`way` 1), or back (-1). */
export function shifted({ km, variance }: Estimate, { offset }: Mention, way: 1 | -1): Estimate {
  if (!offset) return { km, variance };
  const { km: stated, stream } = offset.type === 'offset' ? offset : {};
  const gap = stated ? { km: stated, variance: (OFFSET_ERROR * stated) ** 2 } : USUAL_OFFSET;
  if (!stream) return { km, variance: variance + gap.km ** 2 };
  return { km: km + way * (stream === 'up' ? -gap.km : gap.km), variance: variance + gap.variance };
}

/** Arriving at a place and leaving it are one sighting: the first that is timed. */
function isRetold(steps: readonly Step[], at: number): boolean {
  const [before, { mention, timed }] = [steps[at - 1] as Step | undefined, steps[at]];
  return before?.mention.toponym === mention.toponym && (before.timed || !timed);
}

function bearingOf({ mention, reading, timed }: Step, landmarks: Landmarks): Bearing | undefined {
  const landmark = landmarks.get(mention.toponym);
  if (!landmark || !reading || !timed) return undefined;
  const { km, variance } = shifted(landmark, mention, 1);
  return { km, variance, isMilepost: landmark.isMilepost && !mention.offset, toponym: mention.toponym, reading };
}

/** For each step, the last bearing before it that is of another place. */
function bearingsBehind(steps: readonly Step[], landmarks: Landmarks): (Bearing | undefined)[] {
  let last: Bearing | undefined;
  let lastOfAnother: Bearing | undefined;
  return steps.map((step) => {
    const behind = last?.toponym === step.mention.toponym ? lastOfAnother : last;
    const own = bearingOf(step, landmarks);
    if (own) [last, lastOfAnother] = [own, behind];
    return behind;
  });
}

function runsOf({ direction, steps }: Journey, landmarks: Landmarks): Run[] {
  const posts = steps.flatMap((step) => bearingOf(step, landmarks) ?? []).filter((each) => each.isMilepost);
  return posts
    .slice(1)
    .map((to, i) => {
      const [fromKm, toKm] = direction > 0 ? [posts[i].km, to.km] : [to.km, posts[i].km];
      return { fromKm, toKm, hours: to.reading.hours - posts[i].reading.hours, direction };
    })
    .filter(({ fromKm, toKm, hours }) => toKm - fromKm >= SHORTEST_RUN.km && hours >= SHORTEST_RUN.hours);
}

/** Since variance grows with the distance run, fusing two bearings interpolates between them, whatever the trip's speed. */
function sight(
  reading: Reading,
  bearings: readonly Bearing[],
  direction: number,
  timetable: Timetable,
): Estimate | undefined {
  const estimates = bearings.map((bearing) => {
    const km = timetable.after(bearing.km, reading.hours - bearing.reading.hours, direction);
    const timing = timetable.speedAt(km, direction) ** 2 * varianceBetween(bearing.reading, { ...reading, blur: 0 });
    return { km, variance: bearing.variance + VARIANCE_PER_KM * Math.abs(km - bearing.km) + timing };
  });
  if (estimates.length === 0) return undefined;
  const { km, variance } = reconcile(estimates.sort((a, b) => a.variance - b.variance));
  return { km, variance: variance + timetable.speedAt(km, direction) ** 2 * reading.blur };
}

/** Of two that disagree, the surer is the likelier to have no slip in it, but is trusted less. */
function reconcile(surestFirst: readonly Estimate[]): Estimate {
  const [best, other] = [surestFirst[0], surestFirst[surestFirst.length - 1]];
  const agree = (best.km - other.km) ** 2 <= MOST_DISAGREEMENT ** 2 * (best.variance + other.variance);
  return agree ? fuse(surestFirst) : { km: best.km, variance: 4 * best.variance };
}

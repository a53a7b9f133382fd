/**
 * The usual time under way from the head of the route to each point of it. The pace differs from reach to reach, as a
 * map's line cuts more bends in some than in others, and by a factor between the two directions.
 */
import { quantile } from '../../../base/statistics.ts';

/** One trip's run between two known points, of which `fromKm` is the nearer to the head of the route. */
export interface Run {
  readonly fromKm: number;
  readonly toKm: number;
  readonly hours: number;
  readonly direction: number;
}

/**
 * The time at some distances, in units of the usual time for a kilometre. Both rise. Between two entries, and beyond
 * the ends, the pace is even.
 */
interface Profile {
  readonly kms: readonly number[];
  readonly times: readonly number[];
}

const EVEN: Profile = { kms: [0, 1], times: [0, 1] };
/** A run that is so many times faster or slower than is usual has a wrong time or place in it. */
const ODDEST_PACE = 3;

export class Timetable {
  readonly #profile: Profile;
  readonly #hoursPerUnit: ReadonlyMap<number, number>;

  /** There must be a run. Those in one direction give a first profile, by which the two directions are compared. */
  constructor(runs: readonly Run[]) {
    const directions = runs.map(({ direction }) => direction);
    const commoner = quantile(directions, 0.5);
    const oneWay = runs.filter(({ direction }) => direction === commoner);
    const first = profileOf(oneWay, hoursPerUnitOf(oneWay, EVEN));
    this.#profile = profileOf(runs, hoursPerUnitOf(runs, first), first);
    this.#hoursPerUnit = hoursPerUnitOf(runs, this.#profile);
  }

  /** Where a traveller who heads in a direction is so many hours after he is at a point. */
  after(km: number, hours: number, direction: number): number {
    const { kms, times } = this.#profile;
    const hoursPerUnit = this.#hoursPerUnit.get(direction) ?? this.#hoursPerUnit.get(-direction) ?? 1;
    return interpolate(interpolate(km, kms, times) + (direction * hours) / hoursPerUnit, times, kms);
  }

  /** In km an hour. */
  speedAt(km: number, direction: number): number {
    return Math.abs(this.after(km, 0.5, direction) - this.after(km, -0.5, direction));
  }
}

/** A reach that no run covers has the usual pace. Runs that are far off `expected` are passed over. */
function profileOf(all: readonly Run[], hoursPerUnit: ReadonlyMap<number, number>, expected = EVEN): Profile {
  const runs = all
    .map((run) => ({ ...run, time: run.hours / (hoursPerUnit.get(run.direction) ?? 1) }))
    .filter((run) => Math.abs(Math.log(run.time / timeOf(run, expected))) < Math.log(ODDEST_PACE));
  const kms = [...new Set(runs.flatMap(({ fromKm, toKm }) => [fromKm, toKm]))].sort((a, b) => a - b);
  const times = [0];
  for (const [i, toKm] of kms.slice(1).entries()) {
    const over = runs.filter((run) => run.fromKm < toKm && run.toKm >= toKm);
    times.push(times[i] + (toKm - kms[i]) * usualPace(over));
  }
  return { kms, times };
}

function hoursPerUnitOf(runs: readonly Run[], profile: Profile): Map<number, number> {
  const usual = (way: number): number => {
    const paces = runs.filter(({ direction }) => direction === way).map((run) => run.hours / timeOf(run, profile));
    return quantile(paces, 0.5);
  };
  return new Map([...new Set(runs.map(({ direction }) => direction))].map((way) => [way, usual(way)]));
}

function timeOf({ fromKm, toKm }: Run, { kms, times }: Profile): number {
  return interpolate(toKm, kms, times) - interpolate(fromKm, kms, times);
}

/** The median pace of the runs over a reach. A short run counts for more, as it tells of that reach alone. */
function usualPace(runs: readonly (Run & { readonly time: number })[]): number {
  const paces = runs.map(({ fromKm, toKm, time }) => ({ pace: time / (toKm - fromKm), weight: (toKm - fromKm) ** -2 }));
  let wanted = paces.reduce((sum, { weight }) => sum + weight, 0) / 2;
  return paces.sort((a, b) => a.pace - b.pace).find(({ weight }) => (wanted -= weight) <= 0)?.pace ?? 1;
}

function interpolate(x: number, xs: readonly number[], ys: readonly number[]): number {
  let to = 1;
  while (to < xs.length - 1 && xs[to] < x) to++;
  return ys[to - 1] + ((x - xs[to - 1]) * (ys[to] - ys[to - 1])) / (xs[to] - xs[to - 1]);
}

/**
 * The usual time under way from the head of the route to each point of it. The pace differs from reach to reach, as a
 * map's line cuts more bends in some than in others, and by a factor between the two directions.
 */
import { median } from './estimate.ts';

/** One trip's run between two known points, of which `fromKm` is the nearer to the head of the route. */
export interface Run {
  readonly fromKm: number;
  readonly toKm: number;
  readonly hours: number;
  readonly direction: number;
}

/** A run that is so many times faster or slower than is usual has a wrong time or place in it. */
const ODDEST_PACE = 3;

/** Its unit of time is the usual time for a kilometre, in either direction. */
export class Timetable {
  /** Both rise. Between two entries, and beyond the ends, the pace is even. */
  private readonly kms: readonly number[];
  private readonly times = [0];
  private readonly hoursPerUnit: ReadonlyMap<number, number>;

  /** There must be a run. */
  constructor(all: readonly Run[]) {
    const paces = medianByDirection(all, ({ fromKm, toKm, hours }) => hours / (toKm - fromKm));
    const runs = all
      .map((run) => ({ ...run, pace: run.hours / (run.toKm - run.fromKm) / (paces.get(run.direction) ?? 1) }))
      .filter(({ pace }) => pace < ODDEST_PACE && pace > 1 / ODDEST_PACE);
    this.kms = [...new Set(runs.flatMap(({ fromKm, toKm }) => [fromKm, toKm]))].sort((a, b) => a - b);
    for (const [i, toKm] of this.kms.slice(1).entries()) {
      const over = runs.filter((run) => run.fromKm < toKm && run.toKm >= toKm);
      this.times.push(this.times[i] + (toKm - this.kms[i]) * usualPace(over));
    }
    this.hoursPerUnit = medianByDirection(runs, (run) => run.hours / (this.timeAt(run.toKm) - this.timeAt(run.fromKm)));
  }

  /** Where a traveller who heads in a direction is so many hours after he is at a point. */
  after(km: number, hours: number, direction: number): number {
    const hoursPerUnit = this.hoursPerUnit.get(direction) ?? this.hoursPerUnit.get(-direction) ?? 1;
    return interpolate(this.timeAt(km) + (direction * hours) / hoursPerUnit, this.times, this.kms);
  }

  /** In km an hour. */
  speedAt(km: number, direction: number): number {
    return Math.abs(this.after(km, 0.5, direction) - this.after(km, -0.5, direction));
  }

  private timeAt(km: number): number {
    return interpolate(km, this.kms, this.times);
  }
}

function medianByDirection(runs: readonly Run[], valueOf: (run: Run) => number): Map<number, number> {
  const directions = [...new Set(runs.map((run) => run.direction))];
  return new Map(directions.map((way) => [way, median(runs.filter((run) => run.direction === way).map(valueOf))]));
}

/** The median pace of the runs over a reach. A short run counts for more, as it tells of that reach alone. */
function usualPace(runs: readonly (Run & { readonly pace: number })[]): number {
  const weightOf = ({ fromKm, toKm }: Run): number => 1 / (toKm - fromKm) ** 2;
  let wanted = runs.reduce((sum, run) => sum + weightOf(run), 0) / 2;
  return runs.toSorted((a, b) => a.pace - b.pace).find((run) => (wanted -= weightOf(run)) <= 0)?.pace ?? 1;
}

function interpolate(x: number, xs: readonly number[], ys: readonly number[]): number {
  let to = 1;
  while (to < xs.length - 1 && xs[to] < x) to++;
  return ys[to - 1] + ((x - xs[to - 1]) * (ys[to] - ys[to - 1])) / (xs[to] - xs[to - 1]);
}

/** Turns the times that a diary gives into hours under way. */
import type { ClockTime } from '../../../runtime/spatial/clues.ts';

export const HOURS_PER_DAY = 24;
const HALF_DAY = 12;
/** A writer may tell two events out of order. A time this little before the last one is not half a day later. */
const RETOLD_HOURS = 1;
/** A halt whose start or end is not told: at a landing, and for a night. */
const SHORT_HALT = { hours: 0.3, variance: 0.25 };
const NIGHT_HALT_SHARE = 0.6;

export interface Entry {
  readonly day: number;
  readonly event: string;
  readonly time?: ClockTime;
  readonly until?: ClockTime;
}

/** A moment of a journey. The difference of two has the variance |drift − drift| + blur + blur. */
export interface Reading {
  /** Under way since the journey began. */
  readonly hours: number;
  /** The variance that halts of unknown length have added up to by now. */
  readonly drift: number;
  /** The variance of this moment alone: 0 if its time is told. */
  readonly blur: number;
}

/** A told time, counted from 1970, with the reading then and whether the traveller moves on from it. */
interface Tick {
  readonly time: number;
  readonly hours: number;
  readonly drift: number;
  readonly moving: boolean;
}

/** The reading at each entry of one journey. Empty if none tells a time. */
export function readClock(entries: readonly Entry[]): Reading[] {
  const ticks: Tick[] = [];
  const ticksBefore = entries.map((entry) => {
    const count = ticks.length;
    if (entry.time) ticks.push(advance(ticks.at(-1), entry.day, entry.time, entry.event));
    if (entry.until) ticks.push(advance(ticks.at(-1), entry.day, entry.until, 'left'));
    return count;
  });
  if (ticks.length === 0) return [];
  return entries.map((entry, i) => {
    const [last, next] = [ticks[Math.max(0, ticksBefore[i] - 1)], ticks[Math.min(ticks.length - 1, ticksBefore[i])]];
    return entry.time ? { hours: next.hours, drift: next.drift, blur: 0 } : between(last, next, entry.day);
  });
}

function advance(last: Tick | undefined, day: number, clock: ClockTime, event: string): Tick {
  const time = resolve(clock, day, last?.time ?? -Infinity);
  const moving = event !== 'reached' && event !== 'stopped';
  if (!last) return { time, hours: 0, drift: 0, moving };

  const elapsed = Math.max(0, time - last.time);
  const setsOut = event === 'left' || event === 'start';
  // Setting out while under way, or getting somewhere while at rest, means that a halt went untold.
  if (setsOut !== last.moving) return { time, hours: last.hours + (setsOut ? 0 : elapsed), drift: last.drift, moving };
  const halt =
    last.time < day * HOURS_PER_DAY
      ? { hours: elapsed * NIGHT_HALT_SHARE, variance: uniformVariance(elapsed) }
      : SHORT_HALT;
  return { time, hours: last.hours + Math.max(0, elapsed - halt.hours), drift: last.drift + halt.variance, moving };
}

/** A time without am or pm is the earliest that fits. One that cannot fit is taken as told. */
function resolve({ hour, minute, half }: ClockTime, day: number, lastTime: number): number {
  const morning = day * HOURS_PER_DAY + (hour % HALF_DAY) + minute / 60;
  if (half === 'pm' || hour > HALF_DAY) return morning + HALF_DAY;
  // Noon is often written "12 am" or "0.30 am", so that only a later hour can be trusted to be a morning's.
  if (half === 'am' && hour % HALF_DAY > 0) return morning;
  return morning >= lastTime - RETOLD_HOURS ? morning : morning + HALF_DAY;
}

/** An untimed entry falls anywhere in the part of its day that lies between two told times. */
function between(last: Tick, next: Tick, day: number): Reading {
  const elapsed = next.time - last.time;
  const [from, to] = [day, day + 1].map((midnight) =>
    elapsed > 0 ? Math.min(1, Math.max(0, (midnight * HOURS_PER_DAY - last.time) / elapsed)) : 0,
  );
  const [run, share] = [next.hours - last.hours, (from + to) / 2];
  return {
    hours: last.hours + share * run,
    drift: last.drift + share * (next.drift - last.drift),
    blur: uniformVariance((to - from) * run),
  };
}

export function uniformVariance(width: number): number {
  return (width * width) / 12;
}

export function varianceBetween(a: Reading, b: Reading): number {
  return Math.abs(a.drift - b.drift) + a.blur + b.blur;
}

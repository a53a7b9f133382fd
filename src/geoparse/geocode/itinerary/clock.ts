/** Turns the times that a diary gives into hours under way. */
import { clamp } from '../../../base/statistics.ts';
import type { ClockTime } from '../../../runtime/spatial/clues.ts';

const HOURS_PER_DAY = 24;
const HALF_DAY = 12;
/** A writer may tell two events out of order. A time this little before the last one is not half a day later. */
const RETOLD_HOURS = 1;
/** A day's entry may tell of so much of the night after it. */
const SMALL_HOURS = 6;
/** A time that seems to run backwards is the next day's if it is then no further on than this. */
const LONGEST_NIGHT_RUN_HOURS = 10;
/** A halt whose start or end is not told: at a landing, and for a night. */
const SHORT_HALT = { hours: 0.3, variance: 0.25 };
const NIGHT_HALT_SHARE = 0.6;
/** Where time runs backwards, one of the two times is wrong, often by half a day. */
const SLIP_VARIANCE = 36;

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
  let day = 0;
  const tell = (clock: ClockTime, event: string): void => {
    const last = ticks.at(-1);
    const time = resolve(clock, day, event, last);
    ticks.push(advance(last, time, event));
    day = dayOf(time);
  };
  const positions = entries.map((entry, i) => {
    // One document may run on over several days.
    if (entry.day !== entries[i - 1]?.day) day = entry.day;
    const position = { day, ticksBefore: ticks.length };
    if (entry.time) tell(entry.time, entry.event);
    if (entry.until) tell(entry.until, 'left');
    return position;
  });
  if (ticks.length === 0) return [];
  return positions.map(({ day, ticksBefore }, i) => {
    const [last, next] = [ticks[Math.max(0, ticksBefore - 1)], ticks[Math.min(ticks.length - 1, ticksBefore)]];
    return entries[i].time ? { hours: next.hours, drift: next.drift, blur: 0 } : between(last, next, day);
  });
}

function advance(last: Tick | undefined, time: number, event: string): Tick {
  const moving = event !== 'reached' && event !== 'stopped';
  if (!last) return { time, hours: 0, drift: 0, moving };
  const { hours, drift } = last;
  if (setsOut(event) && !last.moving) return { time, hours, drift, moving };
  if (time < last.time - RETOLD_HOURS) return { time, hours, drift: drift + SLIP_VARIANCE, moving };

  const elapsed = Math.max(0, time - last.time);
  if (last.moving && !setsOut(event)) return { time, hours: hours + elapsed, drift, moving };
  // Setting out while under way, or getting somewhere while at rest, means that a halt went untold.
  const isOvernight = dayOf(last.time) < dayOf(time);
  const halt = isOvernight ? { hours: elapsed * NIGHT_HALT_SHARE, variance: uniformVariance(elapsed) } : SHORT_HALT;
  return { time, hours: hours + Math.max(0, elapsed - halt.hours), drift: drift + halt.variance, moving };
}

function setsOut(event: string): boolean {
  return event === 'left' || event === 'start';
}

function dayOf(time: number): number {
  return Math.floor(time / HOURS_PER_DAY);
}

/** The earliest reading that fits: that day, or else after a night's rest or a short run the next. Failing that, as told. */
function resolve(clock: ClockTime, day: number, event: string, last?: Tick): number {
  const first = day * HOURS_PER_DAY + (clock.hour % HALF_DAY) + clock.minute / 60;
  const times = halvesOf(clock).map((half) => first + half * HALF_DAY);
  if (!last) return times[0];
  const morrow = times[0] + HOURS_PER_DAY;
  const isNextDay = (setsOut(event) && !last.moving) || morrow - last.time <= LONGEST_NIGHT_RUN_HOURS;
  return times.find((time) => time >= last.time - RETOLD_HOURS) ?? (isNextDay ? morrow : times[times.length - 1]);
}

/** The halves of the day that a time may be in. Noon is often written "12 am", and midnight "12 pm": the third half. */
function halvesOf({ hour, half }: ClockTime): number[] {
  if (hour % HALF_DAY === 0) return half === 'pm' ? [1, 2] : [0, 1, 2];
  if (half === 'pm' || hour > HALF_DAY) return [1];
  return half === 'am' ? [0] : [0, 1];
}

/** An untimed entry falls anywhere in the part of its day that lies between two told times. */
function between(last: Tick, next: Tick, day: number): Reading {
  const elapsed = next.time - last.time;
  const [from, to] = [0, HOURS_PER_DAY + SMALL_HOURS].map((hour) =>
    elapsed > 0 ? clamp((day * HOURS_PER_DAY + hour - last.time) / elapsed, 0, 1) : 0,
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

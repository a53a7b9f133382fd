import { median } from '../../src/base/statistics.ts';

const WARM_UP_MS = 1000;
const ROUND_MS = 150;
const ROUNDS = 9;

/** The CPU time of one call, with the collector's and the optimiser's threads, over at least `duration`. */
function cpuMs(job: () => unknown, duration: number): number {
  const before = process.cpuUsage();
  for (let calls = 1; ; calls++) {
    job();
    const { user, system } = process.cpuUsage(before);
    if (user + system >= 1000 * duration) return (user + system) / 1000 / calls;
  }
}

/** Each job's median CPU time, warm. They take turns, so that a busy moment of the machine falls on all alike. */
export function race(jobs: readonly (() => unknown)[], count = ROUNDS): number[] {
  for (const job of jobs) cpuMs(job, WARM_UP_MS);
  const rounds = Array.from({ length: count }, () => jobs.map((job) => cpuMs(job, ROUND_MS)));
  return jobs.map((_, index) => median(rounds.map((round) => round[index])));
}

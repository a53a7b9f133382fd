/**
 * Times matchers, warm. Each runs in a process of its own: V8 optimises code for the objects that it has met, and a
 * second Chevrotain parser in one process runs at half its speed.
 */
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { median } from '../../src/base/statistics.ts';
import type { Document } from '../../src/runtime/index.ts';
import type { CascadeRule } from './cascade.ts';

/** A compiled module's URL, or a peer and its rules. */
export type Entrant =
  { readonly module: string } | { readonly peer: 'chevrotain' | 'wink'; readonly cascade: readonly CascadeRule[] };

export interface Entry {
  readonly entrant: Entrant;
  readonly documents: readonly Document[];
}

/** Of one pass over the documents. */
export interface Lap {
  readonly cpuMs: number;
  readonly phrases: number;
}

const WARM_UP_MS = 2000;
const TURN_MS = 200;
const TURNS = 9;

/** Each entrant's median lap. They take turns, so that a busy moment of the machine falls on all alike. */
export async function race(entrants: readonly Entrant[], documents: readonly Document[]): Promise<Lap[]> {
  const runners = entrants.map(() => fork(new URL('children/racer.ts', import.meta.url)));
  const laps = entrants.map((): Lap[] => []);
  for (const [index, runner] of runners.entries()) {
    await ask(runner, { entrant: entrants[index], documents });
    await ask(runner, WARM_UP_MS);
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, runner] of runners.entries()) laps[index].push((await ask(runner, TURN_MS)) as Lap);
  }
  for (const runner of runners) runner.disconnect();
  return laps.map((own) => ({ cpuMs: median(own.map(({ cpuMs }) => cpuMs)), phrases: own[0].phrases }));
}

async function ask(runner: ChildProcess, message: Entry | number): Promise<unknown> {
  runner.send(message);
  return (await once(runner, 'message'))[0];
}

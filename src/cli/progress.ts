/** One line of progress on standard error, if that is a terminal and the run has lasted long enough to want it. */
import { createRequire } from 'node:module';
import type * as CliProgress from 'cli-progress';
import { figure } from '../base/figures.ts';
import type { Progress } from '../gazetteer/index.ts';

const QUIET_SECONDS = 1;

let shown: { readonly task: string; readonly bar: CliProgress.SingleBar } | undefined;

export function isProgressShown(): boolean {
  return process.stderr.isTTY && process.uptime() >= QUIET_SECONDS;
}

/** Shows a bar if there is a total. `count` stands beside it; without a bar it is `done` by default. */
export function showProgress({ task, done, total }: Progress, count = total > 0 ? undefined : done): void {
  if (!isProgressShown()) return;
  const payload = { task: task.replace(/\p{Cc}/gu, ''), count: count === undefined ? '' : figure(count) };
  if (shown?.task !== task) {
    hideProgress();
    shown = { task, bar: createBar(total > 0 ? '{task} {bar} {percentage}% {count}' : '{task}: {count}') };
    shown.bar.start(total || Infinity, done, payload);
  }
  shown.bar.update(done, payload);
  if (done === total) hideProgress();
}

export function hideProgress(): void {
  shown?.bar.stop();
  shown = undefined;
}

function createBar(format: string): CliProgress.SingleBar {
  const { SingleBar, Presets } = createRequire(import.meta.url)('cli-progress') as typeof CliProgress;
  // It leaves the cursor and line wrapping alone, so that Ctrl-C has nothing to restore.
  return new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
}

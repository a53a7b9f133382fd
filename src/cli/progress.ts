/** One line of progress on standard error, if that is a terminal and the run has lasted long enough to want it. */
import { createRequire } from 'node:module';
import type * as CliProgress from 'cli-progress';
import type { Progress } from '../gazetteer/index.ts';

const QUIET_SECONDS = 1;

let shown: { readonly task: string; readonly bar: CliProgress.SingleBar } | undefined;

/** With a total, shows a bar; without one, the count so far. */
export function showProgress({ task, done, total }: Progress): void {
  if (!process.stderr.isTTY || process.uptime() < QUIET_SECONDS) return;
  if (shown?.task !== task) {
    hideProgress();
    shown = { task, bar: createBar(total > 0 ? '{task} {bar} {percentage}%' : '{task}: {count}') };
    shown.bar.start(total || Infinity, done, { task: task.replace(/\p{Cc}/gu, ''), count: done.toLocaleString('en') });
  }
  shown.bar.update(done, { count: done.toLocaleString('en') });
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

import type { Command } from 'commander';
import { addInput, addJobs, addOutput, addPack, type RunFlags, startRun } from '../options.ts';
import { viewPhrases } from '../views/phrases.ts';

export default function (program: Command): void {
  const command = program.command('parse').description('find the phrases in texts');
  addJobs(addOutput(addPack(addInput(command)), 'parse'))
    .option('--all', 'give every phrase of the chart, not just the final ones')
    .action(async (inputs: string[], flags: RunFlags & { all?: boolean }) => {
      const run = await startRun(inputs, flags);
      await run.write('parse', run.performEach({ job: 'parse', pack: run.pack, all: flags.all }), viewPhrases);
    });
}

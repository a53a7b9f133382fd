import type { Command } from 'commander';
import { Fault } from '../../fault.ts';
import { addInput, addJobs, addOutput, addPack, type RunFlags, startRun } from '../options.ts';
import type { ResultOf, Run } from '../run.ts';
import { viewPhrases } from '../views/phrases.ts';

export default function (program: Command): void {
  const command = program.command('parse').description('find the phrases in texts');
  addJobs(addOutput(addPack(addInput(command)), 'parse'))
    .option('--all', 'give every phrase of the chart, not just the final ones')
    .action(async (inputs: string[], flags: RunFlags & { all?: boolean }) => {
      const run = await startRun(inputs, flags);
      await run.write('parse', parseAll(run, flags.all), viewPhrases);
    });
}

async function* parseAll(run: Run, all?: boolean): AsyncGenerator<ResultOf<'parse'> | Fault> {
  for await (const document of run.documents()) {
    try {
      const { id, text, headword } = document;
      yield { job: 'parse', document, line: { id, ...run.pack.matcher.parse(text, { id, headword, all }) } };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      yield error;
    }
  }
}

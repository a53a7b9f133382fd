import type { Command } from 'commander';
import type { LocateOptions } from '../../geoparse/locate/options.ts';
import { addEstimator, locateOptions } from '../locate-options.ts';
import {
  addCorrections,
  addGazetteer,
  addInput,
  addJobs,
  addOutput,
  addPack,
  type CorrectionFlags,
  type RunFlags,
  startRun,
} from '../options.ts';
import { chooseFormat } from '../output-formats.ts';
import { viewLocated } from '../views/located.ts';

export default function (program: Command): void {
  const command = program.command('locate').description("put a dictionary's entries on the map");
  addJobs(addCorrections(addOutput(addEstimator(addGazetteer(addPack(addInput(command)))), 'locate'))).action(locate);
}

async function locate(inputs: string[], flags: RunFlags & CorrectionFlags & LocateOptions): Promise<void> {
  const options = { ...locateOptions(flags), kernels: chooseFormat('locate', flags) === 'html' };
  const run = await startRun(inputs, flags);
  const { correctionsFor, warnOfOrphans } = await import('../corrections.ts');
  const { EntryDecisions, withPins } = await import('../../corrections/entries.ts');
  const corrections = correctionsFor(run, flags);
  const decisions = new EntryDecisions(corrections);
  const task = {
    job: 'locate',
    pack: run.pack,
    gazetteer: withPins(await run.gazetteer(), corrections),
    ...options,
  } as const;

  const results = run.performEach(task, decisions.attach(run.documents()));
  await run.write('locate', results, viewLocated, { fields: Object.keys(run.pack.locate?.fields ?? {}) });
  warnOfOrphans(decisions.orphans(), corrections);
}

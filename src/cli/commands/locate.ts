import type { Command } from 'commander';
import type { LocateOptions } from '../../geoparse/locate/options.ts';
import { goldFor } from '../gold.ts';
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
import { chooseFormat, HTML } from '../output-formats.ts';
import { viewLocated } from '../views/located.ts';

export default function (program: Command): void {
  const command = program.command('locate').description("put a dictionary's entries on the map");
  addJobs(addCorrections(addOutput(addEstimator(addGazetteer(addPack(addInput(command)))), 'locate'))).action(locate);
}

async function locate(inputs: string[], flags: RunFlags & CorrectionFlags & LocateOptions): Promise<void> {
  const options = { ...locateOptions(flags), kernels: chooseFormat('locate', flags) === HTML };
  const run = await startRun(inputs, flags);
  run.warnUnlessMadeFor('locate');
  const { correctionsFor, warnOfOrphans } = await import('../corrections.ts');
  const { EntryDecisions, withPins } = await import('../../corrections/entries.ts');
  const corrections = await correctionsFor(run, flags);
  const gold = await goldFor('locate', run, flags);
  const decisions = new EntryDecisions(corrections);
  const task = {
    job: 'locate',
    pack: run.pack,
    gazetteer: withPins(await run.gazetteer(), corrections),
    ...options,
  } as const;

  const results = run.performEach(task, decisions.attach(run.documents()));
  await run.write('locate', results, viewLocated, { fields: Object.keys(run.pack.locate?.fields ?? {}), gold });
  warnOfOrphans(decisions.orphans(), corrections);
}

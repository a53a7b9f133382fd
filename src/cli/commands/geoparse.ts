import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import { type Method, METHODS } from '../../geoparse/geocode/geoparsed.ts';
import { addGeoparsing, type GeoparseFlags, geoparseOptionsOf } from '../geoparse-options.ts';
import { goldFor } from '../gold.ts';
import {
  addCorrections,
  addGazetteer,
  addInput,
  addOutput,
  addPack,
  type CorrectionFlags,
  startRun,
} from '../options.ts';
import { showProgress } from '../progress.ts';
import { announce } from '../terminal.ts';
import { viewGeoparsed } from '../views/geoparsed.ts';

export default function (program: Command): void {
  const command = program.command('geoparse').description('find and place every place that texts mention');
  addCorrections(addOutput(addGeoparsing(addGazetteer(addPack(addInput(command)))), 'geoparse'))
    .addOption(new Option('-m, --method <method>', 'how to rank candidates').choices(METHODS).default('itinerary'))
    .action(geoparseInputs);
}

async function geoparseInputs(
  inputs: string[],
  flags: GeoparseFlags & CorrectionFlags & { readonly method: Method },
): Promise<void> {
  const run = await startRun(inputs, flags);
  run.warnUnlessMadeFor('geoparse');
  const { geoparse } = await import('../../geoparse/geoparse.ts');
  const { placeDecisions } = await import('../../corrections/index.ts');
  const { correctionsFor, warnOfOrphans } = await import('../corrections.ts');
  const corrections = await correctionsFor(run, flags);
  const gold = await goldFor('geoparse', run, flags);
  const options = await geoparseOptionsOf(flags, run);
  const documents = await run.allDocuments();
  const { decisions, orphans } = placeDecisions(corrections, documents);

  const gazetteer = await run.gazetteer();
  // The work is spread over hundreds of functions, and V8 would spend a fifth of the run inlining them.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  const geoparsed = await geoparse(documents, run.pack, gazetteer, {
    ...options,
    method: flags.method,
    decisions,
    onProgress: showProgress,
  });
  const results = geoparsed.documents.map((line, i) => ({ job: 'geoparse', document: documents[i], line }) as const);
  await run.write('geoparse', results, viewGeoparsed, { geoparsed, gold });
  warnOfOrphans(orphans(geoparsed), corrections);
  if (run.pack.geocoding?.route && !geoparsed.route) {
    announce('warning', "fewer than two of the route's stops are in the gazetteer, so travel times were not used");
  }
}

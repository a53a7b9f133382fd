import type { AddressInfo } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Job } from '../../formats/result.ts';
import { jobOf } from '../../packs/job.ts';
import { conclude } from '../exit.ts';
import { addNames, type GeoparseFlags, geoparseOptionsOf } from '../geoparse-options.ts';
import { goldFor } from '../gold.ts';
import { addGazetteer, addInput, addPack, CORRECTIONS_FILE, startRun, wholeNumber } from '../options.ts';

interface ServeFlags extends GeoparseFlags {
  readonly job?: Job;
  readonly corrections: string;
  readonly gold?: string;
  readonly port: number;
}

export default function (program: Command): void {
  const command = program.command('serve').description('edit rules and review places in your browser, live');
  const job = new Option('--job <job>', 'what to do with the input (default: what the rules are for)');
  addNames(addGazetteer(addPack(addInput(command))))
    .addOption(job.choices(['parse', 'locate', 'geoparse']))
    .option('--corrections <file>', 'where your decisions are kept', CORRECTIONS_FILE)
    .option('--gold <file>', 'the true positions; the map draws the errors')
    .addOption(new Option('--port <number>', 'on this machine').argParser(portNumber).default(0, 'any free one'))
    .action(serve);
}

async function serve(inputs: string[], flags: ServeFlags): Promise<void> {
  const run = await startRun(inputs, flags);
  const { openBench } = await import('../../workbench/live/open.ts');
  const { listen } = await import('../../workbench/live/server.ts');
  const { job = jobOf(run.pack), corrections, rules, encoding } = flags;
  const documents = (await run.allDocuments()).map(({ id, text, headword }) => ({ id, text, headword }));
  const places =
    job === 'parse'
      ? undefined
      : {
          corrections,
          gold: await goldFor(job, run, flags),
          names: (await geoparseOptionsOf(flags, run)).names,
          gazetteer: await run.gazetteer(),
        };
  const bench = await openBench({ job, title: run.title, documents }, run.pack, {
    places,
    encoding: rules && encoding,
  });
  const { address, port } = (await listen(bench, flags.port, conclude)).address() as AddressInfo;
  process.stdout.write(`The workbench is at http://${address}:${port}/\n`);
  process.stderr.write(`${places ? `Decisions go to ${corrections}. ` : ''}Ctrl-C stops it.\n`);
}

function portNumber(text: string): number {
  if (wholeNumber(text) < 0 || wholeNumber(text) > 65535) throw new InvalidArgumentError('It must be from 0 to 65535.');
  return wholeNumber(text);
}

import type { Command } from 'commander';
import type { Version } from '../../authoring/diff/diff.ts';
import { describesPlaces } from '../../packs/job.ts';
import { fail } from '../exit.ts';
import { addBudget, addGazetteer, addInput, decimal, type RunFlags, startRun } from '../options.ts';
import { addReport, render } from '../reports.ts';
import type { Run } from '../run.ts';

interface Flags extends RunFlags {
  readonly minKm?: number;
  readonly places: boolean;
  readonly summary?: boolean;
  readonly check?: boolean;
}

export default function (program: Command): void {
  const command = program
    .command('diff')
    .description('show what an edit of the rules changed over a corpus')
    .argument('<before>', 'the old version: a pack, or a .rules file')
    .argument('<after>', 'the new one')
    .option('-p, --pack <pack>', 'the pack whose settings a .rules file takes')
    .option('--min-km <km>', 'leave out points that moved less (default: 0.1)', decimal)
    .option('--no-places', 'compare phrases only, not fields and points')
    .option('--summary', 'give only the totals')
    .option('--check', 'fail if anything changed');
  addReport(addGazetteer(addInput(addBudget(command)))).action(diff);
}

async function diff(old: string, fresh: string, inputs: string[], flags: Flags): Promise<void> {
  const { isRulesFile } = await import('../../packs/find.ts');
  const { Diff } = await import('../../authoring/diff/diff.ts');
  const { viewDocumentDiff, viewDiffSummary } = await import('../views/diff.ts');
  const start = (name: string): Promise<Run> =>
    startRun(inputs, { ...flags, [isRulesFile(name) ? 'rules' : 'pack']: name });
  const [before, after] = [await start(old), await start(fresh)];
  const locates = flags.places && [before, after].some(({ pack }) => describesPlaces(pack));
  const [oldVersion, newVersion] = locates ? await locating(before, after) : [before, after];
  const comparison = new Diff(oldVersion, newVersion, flags.minKm);

  async function* lines(): AsyncGenerator<string> {
    for await (const changes of after.map((document) => comparison.compare(document))) {
      if (changes && !flags.summary) yield render(changes, viewDocumentDiff, flags);
    }
    yield render({ summary: comparison.summary() }, viewDiffSummary, flags);
  }
  await after.writeText(lines());
  if (flags.check && comparison.summary().changed > 0) fail();
}

async function locating(before: Run, after: Run): Promise<Version[]> {
  const { Locator } = await import('../../geoparse/locate/index.ts');
  const gazetteer = await after.gazetteer();
  const agree = before.pack.gazetteers.join() === after.pack.gazetteers.join();
  return [
    { pack: before.pack, locator: new Locator(before.pack, agree ? gazetteer : await before.gazetteer()) },
    { pack: after.pack, locator: new Locator(after.pack, gazetteer) },
  ];
}

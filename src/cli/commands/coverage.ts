import { type Command, InvalidArgumentError } from 'commander';
import { Fault } from '../../fault.ts';
import { report } from '../exit.ts';
import { addInput, addPack, decimal, positiveInteger, type RunFlags, startRun } from '../options.ts';
import { addReport, render } from '../reports.ts';
import { flooredPercent, viewCoverage, viewEntryCoverage } from '../views/coverage.ts';

interface Flags extends RunFlags {
  readonly minTokens?: number;
  readonly minRules?: number;
  readonly gaps?: number;
  readonly entries?: boolean;
  readonly all?: boolean;
}

export default function (program: Command): void {
  const command = program.command('coverage').description('measure what the rules read, and find the next to write');
  addReport(addPack(addInput(command)))
    .option('--min-tokens <percent>', 'fail if a smaller share of the tokens is inside phrases', percentage)
    .option('--min-rules <percent>', 'fail if a smaller share of the rules fires', percentage)
    .option('--gaps <count>', 'how many uncovered word sequences to list (default: 20)', positiveInteger)
    .option('--entries', "give each document's own coverage first")
    .option('--all', 'show every rule and unused alternative, not just the first few')
    .action(async (inputs: string[], flags: Flags) => {
      const run = await startRun(inputs, flags);
      const { Coverage } = await import('../../authoring/coverage/coverage.ts');
      const coverage = new Coverage(await run.rules(), flags.budget);

      async function* lines(): AsyncGenerator<string> {
        for await (const entry of run.map((document) => coverage.add(document))) {
          if (flags.entries) yield render(entry, viewEntryCoverage, flags);
        }
        yield render(coverage.report(flags.gaps), viewCoverage(flags), flags);
      }
      await run.writeText(lines());
      const { total, rulesFired } = coverage.shares();
      gate(total, flags.minTokens, 'of the tokens are inside phrases', '--min-tokens');
      gate(rulesFired, flags.minRules, 'of the rules fired', '--min-rules');
    });
}

function gate(share: number, least: number | undefined, what: string, option: string): void {
  // 29 of 100 is 28.999999999999996 per cent, and must pass a gate of 29.
  if (least === undefined || 100 * share + 1e-9 >= least) return;
  report(new Fault(`${flooredPercent(share)} ${what}, and ${option} asks for ${least}%`));
}

function percentage(text: string): number {
  const number = decimal(text.replace(/%$/, ''));
  if (number < 0 || number > 100) throw new InvalidArgumentError('It must be from 0 to 100.');
  return number;
}

import type { Command } from 'commander';
import { count } from '../../base/figures.ts';
import { fail } from '../exit.ts';

export default function (program: Command): void {
  program
    .command('check')
    .description('report every fault in .rules files')
    .argument('<rules...>', '.rules files, or folders of them')
    .option('--strict', 'fail on warnings too')
    .option('--encoding <name>', 'of the word lists, if they are not UTF-8')
    .action(async (paths: string[], { strict, encoding }: { strict?: boolean; encoding?: string }) => {
      const { compileAll } = await import('../rules.ts');
      const compilations = compileAll(paths, encoding);
      const severities = compilations.flatMap(({ diagnostics }) => diagnostics.map(({ severity }) => severity));
      const rules = compilations.reduce((sum, { ruleSet }) => sum + ruleSet.rules.length, 0);
      const tally = (severity: string): string =>
        count(severities.filter((each) => each === severity).length, severity);
      process.stderr.write(`${count(rules, 'rule')}: ${tally('error')}, ${tally('warning')}\n`);
      if (strict && severities.length > 0) fail();
    });
}

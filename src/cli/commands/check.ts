import type { Command } from 'commander';
import { count } from '../../base/figures.ts';
import { fail } from '../exit.ts';
import { addRulesFiles } from '../options.ts';
import type { RulesFlags } from '../rules.ts';

export default function (program: Command): void {
  addRulesFiles(program.command('check').description("report every fault in .rules files and a pack's settings"))
    .option('--strict', 'fail on warnings too')
    .action(async (paths: string[], flags: RulesFlags & { strict?: boolean }) => {
      const { compileAll } = await import('../rules.ts');
      const compilations = await compileAll(paths, flags);
      if (compilations.length === 0) return;
      const severities = compilations.flatMap(({ diagnostics }) => diagnostics.map(({ severity }) => severity));
      const rules = compilations.reduce((sum, { ruleSet }) => sum + ruleSet.rules.length, 0);
      const tally = (severity: string): string =>
        count(severities.filter((each) => each === severity).length, severity);
      process.stderr.write(`${count(rules, 'rule')}: ${tally('error')}, ${tally('warning')}\n`);
      if (flags.strict && severities.length > 0) fail();
    });
}

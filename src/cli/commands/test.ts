import type { Command } from 'commander';
import { announce } from '../terminal.ts';

export default function (program: Command): void {
  program
    .command('test')
    .description('run the examples in .rules files')
    .argument('<rules...>', '.rules files, or folders of them')
    .option('--encoding <name>', 'of the word lists, if they are not UTF-8')
    .action(async (paths: string[], { encoding }: { encoding?: string }) => {
      const { compileAll, printDiagnostics } = await import('../rules.ts');
      const { instantiate } = await import('../../compiler/index.ts');
      const { runExamples } = await import('../../authoring/examples.ts');
      const compilations = compileAll(paths, encoding);
      if (compilations.length === 0 || compilations.some(({ tables }) => tables === undefined)) return;
      const outcomes = compilations.flatMap(({ ruleSet, tables }) =>
        tables ? runExamples(ruleSet, instantiate(tables)) : [],
      );
      const failures = outcomes.flatMap(({ failure }) => failure ?? []);
      printDiagnostics(failures);
      if (outcomes.length === 0)
        announce('warning', 'there are no examples; add one, such as: test "some text" is some-type');
      process.stdout.write(`${outcomes.length - failures.length} passed, ${failures.length} failed\n`);
    });
}

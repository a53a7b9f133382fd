import { type Command, Option } from 'commander';
import type { ProofOptions } from '../../authoring/generate/prove.ts';
import { count } from '../../base/figures.ts';
import type { Analysis } from '../../compiler/index.ts';
import { addRulesFiles, positiveInteger, wholeNumber } from '../options.ts';
import type { RulesFlags } from '../rules.ts';
import { announce } from '../terminal.ts';

interface Flags extends ProofOptions, RulesFlags {
  readonly generate?: boolean;
}

export default function (program: Command): void {
  const generating = (flags: string, description: string, parse: (text: string) => number): Option =>
    new Option(flags, description).argParser(parse).implies({ generate: true });
  addRulesFiles(program.command('test').description('run the examples in .rules files'))
    .option('--generate', 'also derive texts from the rules, to show that each can fire and win')
    .addOption(generating('--seed <number>', 'derive the same texts as the run that printed this seed', wholeNumber))
    .addOption(generating('--runs <count>', 'texts to derive from each rule (default: 50)', positiveInteger))
    .action(test);
}

async function test(paths: string[], flags: Flags): Promise<void> {
  const { compileAll, printDiagnostics } = await import('../rules.ts');
  const { instantiate } = await import('../../compiler/index.ts');
  const { runExamples } = await import('../../authoring/examples.ts');
  const compilations = await compileAll(paths, flags);
  if (compilations.length === 0 || compilations.some(({ tables }) => tables === undefined)) return;
  const outcomes = compilations.flatMap(({ ruleSet, tables }) =>
    tables ? runExamples(ruleSet, instantiate(tables)) : [],
  );
  const failures = outcomes.flatMap(({ failure }) => failure ?? []);
  printDiagnostics(failures);
  if (outcomes.length === 0) {
    announce('warning', 'there are no examples; add one, such as: test "some text" is some-type');
  }
  process.stdout.write(`${outcomes.length - failures.length} passed, ${failures.length} failed\n`);
  if (flags.generate) await generate(compilations, flags);
}

async function generate(compilations: readonly Analysis[], { seed, runs }: ProofOptions): Promise<void> {
  const { printDiagnostics } = await import('../rules.ts');
  const { proveRules } = await import('../../authoring/generate/prove.ts');
  for (const compilation of compilations) {
    const proof = proveRules(compilation, { seed, runs });
    seed = proof.seed;
    printDiagnostics(proof.findings);
    const { name } = compilation.files[0].source;
    const won = `${proof.proven} of ${count(proof.rules, 'rule')} can fire and win`;
    process.stdout.write(`${name}: ${won}, on ${count(proof.texts, 'text')} (--seed ${seed})\n`);
  }
}

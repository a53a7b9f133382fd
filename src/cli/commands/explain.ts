import type { Command } from 'commander';
import { addListEncoding, addPack, type RunFlags, startRun } from '../options.ts';
import { addReport, render } from '../reports.ts';
import { viewExplanation } from '../views/explanation.ts';

interface Flags extends RunFlags {
  readonly type?: string;
  readonly headword?: string;
  readonly all?: boolean;
}

export default function (program: Command): void {
  const command = program
    .command('explain')
    .description('say why a text did or did not match')
    .argument('<text>', 'in quotes')
    .option('-t, --type <type>', 'tell why there is, or is not, a phrase of this type')
    .option('--headword <name>', 'the name that the text is about')
    .option('--all', 'show every overlap and miss, not just the first few');
  addReport(addPack(addListEncoding(command))).action(async (text: string, flags: Flags) => {
    const run = await startRun([], flags);
    const { explain } = await import('../../authoring/explain/explain.ts');
    const { type, headword, budget } = flags;
    const explanation = explain(await run.rules(), text, { type, headword, budget });
    await run.writeText(render(explanation, viewExplanation(flags), flags));
  });
}

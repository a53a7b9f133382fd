import type { Command } from 'commander';
import { addEntryEvaluation, type EntryEvaluationFlags, evaluateEntries } from '../evaluate-entries.ts';
import { addGazetteer, addInput, addPack, wholeNumber } from '../options.ts';
import { addReport } from '../reports.ts';

export default function (program: Command): void {
  const command = program.command('evaluate').description('score places and fields against a gold file');
  addReport(addEntryEvaluation(addGazetteer(addPack(addInput(command)))))
    .option('--worst <count>', 'how many of the largest errors to list', wholeNumber, 10)
    .action(async (inputs: string[], flags: EntryEvaluationFlags) => {
      await evaluateEntries(inputs, flags);
    });
}

import type { Command } from 'commander';
import { METHODS } from '../../geoparse/geocode/geoparsed.ts';
import { addEntryEvaluation, type EntryEvaluationFlags, evaluateEntries } from '../evaluate-entries.ts';
import { addTextEvaluation, evaluateTexts, isForTexts, type TextEvaluationFlags } from '../evaluate-texts.ts';
import { addGazetteer, addInput, addPack, wholeNumber } from '../options.ts';
import { addReport } from '../reports.ts';

export default function (program: Command): void {
  const command = program.command('evaluate').description('score locate, or with --mentions geoparse, against gold');
  addReport(addTextEvaluation(addEntryEvaluation(addGazetteer(addPack(addInput(command))), METHODS)))
    .option('--worst <count>', 'how many of the largest errors to list', wholeNumber, 10)
    .action((inputs: string[], flags: EntryEvaluationFlags | TextEvaluationFlags) =>
      isForTexts(flags) ? evaluateTexts(inputs, flags) : evaluateEntries(inputs, flags),
    );
}

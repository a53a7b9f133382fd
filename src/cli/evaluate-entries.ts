/** `rulec evaluate` for a dictionary. */
import type { Command } from 'commander';
import { Fault } from '../fault.ts';
import type { LocateEvaluation } from '../geoparse/locate/evaluate/evaluation.ts';
import type { Answer } from '../geoparse/locate/evaluate/gold.ts';
import type { LocateOptions } from '../geoparse/locate/options.ts';
import { Abandoned, report, WrongCall } from './exit.ts';
import { Sources } from './files.ts';
import { addEstimator, locateOptions } from './locate-options.ts';
import { type RunFlags, startRun } from './options.ts';
import { writeText } from './output.ts';
import { render } from './reports.ts';
import { announce } from './terminal.ts';
import { viewEvaluation } from './views/entry-evaluation.ts';

export interface EntryEvaluationFlags extends RunFlags, LocateOptions {
  readonly gold?: string;
  readonly run?: string;
  readonly worst: number;
}

export function addEntryEvaluation(command: Command, otherMethods: readonly string[]): Command {
  return addEstimator(
    command
      .optionsGroup('Gold:')
      .option('--gold <file>', 'the true positions: CSV or JSON with id (or place), lat and lon; JSON may have fields')
      .option('--run <file>', 'score this saved output of locate, in place of an input and a pack'),
    otherMethods,
  );
}

export async function evaluateEntries(inputs: readonly string[], flags: EntryEvaluationFlags): Promise<void> {
  const { Evaluator, scoreAnswers } = await import('../geoparse/locate/evaluate/evaluation.ts');
  const options = locateOptions(flags);
  const shown = (evaluation: LocateEvaluation): string => {
    const { missing, errors } = evaluation;
    if (missing.length > 0) {
      announce(
        'warning',
        `the input lacks ${missing.length} of the gold's ids, such as "${missing[0]}"; they count as unplaced`,
      );
    }
    return render({ ...evaluation, errors: errors.slice(0, Math.max(0, flags.worst)) }, viewEvaluation, flags);
  };

  if (flags.run !== undefined) {
    if (flags.gold === undefined || inputs.length > 0) throw new WrongCall('--run takes --gold, and no input');
    const evaluation = scoreAnswers(await answersIn(flags.run, flags), await readGold(flags.gold, flags));
    return writeText(shown(evaluation), flags.output, new Sources([flags.run, flags.gold]));
  }
  const run = await startRun(inputs, flags);
  const gold = flags.gold === undefined ? new Map<string, Answer>() : await readGold(flags.gold, flags);
  run.sources.add(flags.gold === undefined ? [] : [flags.gold]);
  const evaluator = new Evaluator(run.pack, await run.gazetteer(), gold, options);
  for await (const [document, entry] of run.map((each) => [each, evaluator.locator.locate(each)] as const)) {
    evaluator.add(document, entry);
  }
  await run.writeText(shown(evaluator.report()));
}

/** Bad records are reported and left out. Throws if nothing is left to score. */
export async function readGold(file: string, flags: RunFlags): Promise<Map<string, Answer>> {
  const gold = await answersIn(file, flags);
  if ([...gold.values()].some(({ point, fields }) => point ?? fields)) return gold;
  throw new Fault('no record has a position (id, lat and lon) or fields', { file });
}

async function answersIn(file: string, { encoding }: RunFlags): Promise<Map<string, Answer>> {
  const { readAnswers } = await import('../geoparse/locate/evaluate/gold.ts');
  const faults: Fault[] = [];
  const answers = await readAnswers(file, encoding, (fault) => faults.push(fault));
  faults.forEach(report);
  if (answers.size === 0 && faults.length > 0) throw new Abandoned();
  return answers;
}

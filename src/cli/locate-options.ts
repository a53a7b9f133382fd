/** The options with which `locate` and `evaluate` choose an estimator. */
import { type Command, Option } from 'commander';
import { FALLOFFS, type LocateOptions, METHODS, PAPER_SETTINGS } from '../geoparse/locate/options.ts';
import { WrongCall } from './exit.ts';

/** `others` are further choices for `--method`. */
export function addEstimator(command: Command, others: readonly string[] = []): Command {
  return command
    .optionsGroup('Estimator:')
    .addOption(
      new Option('-m, --method <method>', 'paper is Jaśkiewicz (2013) as published').choices([...METHODS, ...others]),
    )
    .addOption(new Option('--setting <setting>', "the paper's setting (default: kernels)").choices(PAPER_SETTINGS))
    .addOption(new Option('--falloff <falloff>', "the paper's falloff (default: gaussian)").choices(FALLOFFS))
    .option('--hide-names', "go by the clues alone, as if no gazetteer had the entries' own names")
    .optionsGroup('Options:');
}

export function locateOptions({ method, setting, falloff, hideNames }: LocateOptions): LocateOptions {
  if (method !== 'paper' && (setting ?? falloff)) throw new WrongCall('--setting and --falloff need --method paper');
  return { method, setting, falloff, hideNames };
}

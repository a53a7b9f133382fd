/** The options that commands share. Every start loads this file, so it imports nothing heavy. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { INPUT_FORMATS, type InputFormat } from '../formats/input-format.ts';
import type { Job } from '../formats/result.ts';
import { isRulesFile } from '../packs/find.ts';
import type { Budget } from '../runtime/match/phrase.ts';
import { WrongCall } from './exit.ts';
import { chooseFormat, formatsFor, HTML } from './output-formats.ts';
import type { Run } from './run.ts';

export interface InputFlags {
  readonly inputFormat?: InputFormat;
  readonly encoding?: string;
  readonly textColumn?: string;
  readonly idColumn?: string;
  readonly headwordColumn?: string;
  readonly split?: boolean;
}

export interface PackFlags {
  readonly pack?: string;
  readonly rules?: string;
  readonly budget?: Partial<Budget>;
}

export interface GazetteerFlags {
  readonly gazetteer?: readonly string[];
  readonly defaultGazetteer?: boolean;
  readonly encoding?: string;
}

export interface OutputFlags {
  readonly output?: string;
  readonly format?: string;
  readonly areas?: boolean;
  readonly recordVersions?: boolean;
  readonly sourceTitle?: string;
  readonly sourceYear?: number;
}

export interface CorrectionFlags {
  readonly corrections?: string | false;
  readonly gold?: string;
}

export interface RunFlags extends InputFlags, PackFlags, GazetteerFlags, OutputFlags {
  readonly jobs?: number;
}

export function addInput(command: Command): Command {
  return command
    .argument('[input...]', 'files or folders; none, or -, is standard input')
    .optionsGroup('Input:')
    .addOption(new Option('--input-format <format>', 'if the extension does not tell').choices(INPUT_FORMATS))
    .option('--encoding <name>', 'of the input, and of tables and word lists, if not UTF-8', encodingName)
    .option('--text-column <name>', 'the column or key that holds the text (default: text)')
    .option('--id-column <name>', 'the one that holds the id (default: id)')
    .option('--headword-column <name>', 'the one that holds the headword (default: headword)')
    .option('--no-split', 'keep each text file whole, though the pack can split it into entries')
    .optionsGroup('Options:');
}

export function addPack(command: Command): Command {
  command
    .optionsGroup('Rules:')
    .option('-p, --pack <pack>', 'a shipped pack by name, such as sgkp, or the folder of your own')
    .option('-r, --rules <file>', "a .rules file; with --pack, it takes the place of the pack's rules", rulesFile);
  return addBudget(command).optionsGroup('Options:');
}

/** For the commands that look at rules, and read no text. */
export function addRulesFiles(command: Command): Command {
  command
    .argument('[rules...]', '.rules files, or folders of them')
    .option('-p, --pack <pack>', "a pack's rules: a shipped one by name, or the folder of your own");
  return addListEncoding(command);
}

export function addListEncoding(command: Command): Command {
  return command.option('--encoding <name>', 'of the word lists, if they are not UTF-8', encodingName);
}

export function addBudget(command: Command): Command {
  return command.option(
    '--budget <limits>',
    'what a document may cost, such as phrases=5e6,steps=1e9,depth=2000',
    budget,
  );
}

export function addGazetteer(command: Command): Command {
  return command
    .optionsGroup('Gazetteers:')
    .option('-g, --gazetteer <path>', 'add a GeoNames dump, GeoJSON, CSV or a folder of them (repeatable)', repeated)
    .option('--no-default-gazetteer', 'leave out the built-in gazetteer and added countries')
    .optionsGroup('Options:');
}

export function addOutput(command: Command, job: Job): Command {
  const format = new Option('-f, --format <format>', 'by default text on a terminal, jsonl in a pipe');
  command
    .optionsGroup('Output:')
    .option('-o, --output <file>', 'write here, in the format that the extension names', outputPath)
    .addOption(format.choices(formatsFor(job)))
    .option('--record-versions', 'record the versions of rulec, the pack and the gazetteers')
    .option('--source-title <title>', "the corpus's title, for exports that cite it")
    .option('--source-year <year>', 'its year', wholeNumber)
    // A wrong extension is refused before any work is done.
    .hook('preAction', () => {
      if (chooseFormat(job, command.opts()) === 'geojson' || !command.opts().areas) return;
      throw new WrongCall('--areas are drawn only in --format geojson');
    });
  if (job !== 'parse') command.option('--areas', "in GeoJSON, draw each place's radius as an area");
  return command.optionsGroup('Options:');
}

export const CORRECTIONS_FILE = 'corrections.yaml';

export function addCorrections(command: Command): Command {
  return command
    .optionsGroup('Review:')
    .option('--corrections <file>', `your decisions (default: ${CORRECTIONS_FILE}, if it is there)`)
    .option('--no-corrections', 'apply none')
    .option('--gold <file>', 'the true positions; an HTML report draws the errors')
    .hook('preAction', () => {
      if (command.opts().gold === undefined || chooseFormat(command.name() as Job, command.opts()) === HTML) return;
      throw new WrongCall('--gold is drawn only in --format html; `rulec evaluate` scores against it');
    })
    .optionsGroup('Options:');
}

export function addJobs(command: Command): Command {
  return command.option('-j, --jobs <count>', 'threads to use (default: as many as pay off)', positiveInteger);
}

/** Loads the pack that the flags name. */
export async function startRun(inputs: readonly string[], flags: RunFlags): Promise<Run> {
  const { Run } = await import('./run.ts');
  return Run.start(inputs, flags);
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function decimal(text: string): number {
  const number = text.trim() === '' ? NaN : Number(text.replace(',', '.'));
  if (!Number.isFinite(number)) throw new InvalidArgumentError('It must be a number.');
  return number;
}

export function wholeNumber(text: string): number {
  if (!/^-?\d+(e\d+)?$/i.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return decimal(text);
}

export function positiveInteger(text: string): number {
  if (wholeNumber(text) < 1) throw new InvalidArgumentError('It must be 1 or more.');
  return wholeNumber(text);
}

function rulesFile(path: string): string {
  if (!isRulesFile(path)) throw new InvalidArgumentError('It must be a .rules file; a pack is named with --pack.');
  return path;
}

export function outputPath(path: string): string {
  if (path === '') throw new InvalidArgumentError('It must name a file.');
  return path === '/dev/stdout' ? '-' : path;
}

export function encodingName(name: string): string {
  try {
    new TextDecoder(name);
    return name;
  } catch {
    throw new InvalidArgumentError('Try utf-8, utf-16, windows-1250, windows-1252 or iso-8859-2.');
  }
}

function budget(text: string, earlier: Partial<Budget> = {}): Partial<Budget> {
  const limits = text.split(',').map((limit) => {
    const [, part, amount] = /^\s*(phrases|steps|depth)\s*=\s*(\S+)\s*$/.exec(limit) ?? [];
    if (!part) throw new InvalidArgumentError('Write phrases=N, steps=N or depth=N, with commas between them.');
    return [part, positiveInteger(amount)] as const;
  });
  return { ...earlier, ...Object.fromEntries(limits) };
}

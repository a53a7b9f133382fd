/** `rulec evaluate` for running text. */
import type { Command } from 'commander';
import { Fault } from '../fault.ts';
import { type Method, METHODS } from '../geoparse/geocode/geoparsed.ts';
import { report, WrongCall } from './exit.ts';
import { addGeoparsing, type GeoparseFlags, geoparseOptionsOf } from './geoparse-options.ts';
import { repeated, startRun } from './options.ts';
import { render } from './reports.ts';
import { viewTextEvaluation } from './views/text-evaluation.ts';

export interface TextEvaluationFlags extends GeoparseFlags {
  readonly mentions: readonly string[];
  readonly gold?: string;
  readonly method?: Method;
  readonly fit?: boolean;
  readonly worst: number;
}

const TEXT_FLAGS = ['fit', 'names', 'without', 'seed', 'lookUp'];
const ENTRY_FLAGS = ['run', 'setting', 'falloff', 'hideNames'];

export function addTextEvaluation(command: Command): Command {
  return addGeoparsing(
    command
      .optionsGroup('Gold:')
      .option('--mentions <file>', 'the true mentions in running text: CSV, JSON or brat (repeatable)', repeated)
      .option('--fit', 'also find the weights with which cluster-rank does best'),
  );
}

/** `--mentions` decides. Throws if another option is meant for the other kind of corpus. */
export function isForTexts(flags: { readonly method?: string }): flags is TextEvaluationFlags {
  const hasMentions = 'mentions' in flags;
  const stray = (hasMentions ? ENTRY_FLAGS : TEXT_FLAGS).find((name) => name in flags);
  const isStrayMethod = flags.method !== undefined && METHODS.some((each) => each === flags.method) !== hasMentions;
  const option = isStrayMethod ? `method ${flags.method}` : stray?.replace(/[A-Z]/g, '-$&').toLowerCase();
  if (option) throw new WrongCall(`--${option} ${hasMentions ? 'does not go with' : 'needs'} --mentions`);
  return hasMentions;
}

export async function evaluateTexts(inputs: readonly string[], flags: TextEvaluationFlags): Promise<void> {
  const { mentions: files, gold: file, encoding, method, fit, worst } = flags;
  if (fit && file === undefined) throw new WrongCall('--fit needs --gold');
  const run = await startRun(inputs, flags);
  const { evaluateGeoparse } = await import('../geoparse/evaluate-geoparse.ts');
  const { readGoldPlaces } = await import('../geoparse/geocode/evaluate/truths.ts');
  const { readGoldMentions } = await import('../geoparse/tag/gold.ts');
  run.sources.add(files.concat(file ?? []));
  const options = { ...(await geoparseOptionsOf(flags, run)), method, fit };
  const documents = await run.allDocuments();

  const mentions = await readGoldMentions(files, documents, { onFault: report, encoding });
  if (mentions.length === 0) throw new Fault('no mention was found in the texts', { file: files[0] });
  const places = file === undefined ? undefined : await readGoldPlaces(file, report, { encoding });
  if (places?.length === 0) throw new Fault('no record has a position (place, lat and lon)', { file });

  const gazetteer = await run.gazetteer();
  const { tagging, geocoding } = await evaluateGeoparse(documents, run.pack, gazetteer, { mentions, places }, options);
  const shown = geocoding && { ...geocoding, errors: geocoding.errors.slice(0, Math.max(0, worst)) };
  await run.writeText(render({ tagging, geocoding: shown }, viewTextEvaluation, flags));
}

/** Sets the workbench up for a job. */
import { Ledger } from '../../corrections/ledger.ts';
import type { Job } from '../../formats/result.ts';
import type { Gazetteer } from '../../gazetteer/index.ts';
import type { Pack } from '../../packs/index.ts';
import type { Corpus, Gold } from '../model.ts';
import { Bench } from './bench.ts';
import { EntryStudy } from './entry-study.ts';
import { RuleFiles } from './rule-files.ts';

interface BenchOptions {
  /** For `locate` and `geoparse`. `corrections` is a file, which need not exist yet. */
  readonly places?: { readonly gazetteer: Gazetteer; readonly corrections: string; readonly gold?: Gold };
  /** Of the rules' word lists. */
  readonly encoding?: string;
}

const SPATIAL_CLUES = ['within', 'near', 'offset', 'between', 'along', 'coordinates'];

/** Rules that find mentions are for running text; those that find only clues are for a dictionary. */
export function jobOf({ tables: { rules, types } }: Pack): Job {
  const clues = new Set<string | undefined>(rules.map(({ type }) => types[type].clue?.type));
  return clues.has('toponym') ? 'geoparse' : SPATIAL_CLUES.some((clue) => clues.has(clue)) ? 'locate' : 'parse';
}

export async function openBench(corpus: Corpus, pack: Pack, { places, encoding }: BenchOptions): Promise<Bench> {
  const review = places && {
    ...places,
    ledger: new Ledger(places.corrections),
    study: new (corpus.job === 'locate' ? EntryStudy : (await import('./place-study.ts')).PlaceStudy)(
      corpus.documents,
      places.gazetteer,
    ),
  };
  return Bench.open({ corpus, ruleFiles: new RuleFiles(pack, encoding), review });
}

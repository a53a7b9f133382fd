/** Sets the workbench up for a job. */
import { Ledger } from '../../corrections/ledger.ts';
import type { Gazetteer } from '../../gazetteer/index.ts';
import type { NameRuling } from '../../geoparse/tag/index.ts';
import type { Pack } from '../../packs/index.ts';
import type { Corpus, Gold } from '../model.ts';
import { Bench, type Review } from './bench.ts';
import { EntryStudy } from './entry-study.ts';
import { PlaceStudy } from './place-study.ts';
import { RuleFiles } from './rule-files.ts';

interface PlaceOptions {
  readonly gazetteer: Gazetteer;
  /** A file, which need not exist yet. */
  readonly corrections: string;
  readonly gold?: Gold;
  readonly names?: readonly NameRuling[];
}

interface BenchOptions {
  /** For `locate` and `geoparse`. */
  readonly places?: PlaceOptions;
  /** Of the rules' word lists. */
  readonly encoding?: string;
}

export function openBench(corpus: Corpus, pack: Pack, { places, encoding }: BenchOptions): Promise<Bench> {
  return Bench.open({ corpus, ruleFiles: new RuleFiles(pack, encoding), review: places && reviewOf(corpus, places) });
}

function reviewOf({ job, documents }: Corpus, { gazetteer, corrections, gold, names }: PlaceOptions): Review {
  const study = job === 'locate' ? new EntryStudy(documents, gazetteer) : new PlaceStudy(documents, gazetteer, names);
  return { study, ledger: new Ledger(corrections), gazetteer, gold };
}

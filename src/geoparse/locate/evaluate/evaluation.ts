/** Scores `locate` against gold, and makes the table and the counts of Jaśkiewicz (2013). */
import { basename, extname } from 'node:path';
import { distinctBy, tally } from '../../../base/multimap.ts';
import { rounded, sum } from '../../../base/statistics.ts';
import type { Gazetteer } from '../../../gazetteer/index.ts';
import type { Pack } from '../../../packs/pack.ts';
import type { Document } from '../../../runtime/document.ts';
import { isSpatial } from '../../../runtime/spatial/clues.ts';
import type { Point } from '../../../runtime/spatial/sphere.ts';
import type { LocatedEntry } from '../located.ts';
import { Locator } from '../locator.ts';
import { type Falloff, FALLOFFS, type LocateOptions, type PaperSetting } from '../options.ts';
import type { Answer } from './gold.ts';
import { type Accuracy, accuracyOf, answerOf, errorKm, type FieldScore, fieldScoresOf, type Pair } from './measures.ts';

export interface LocateEvaluation {
  /** Of the method asked for. */
  readonly accuracy?: Accuracy;
  readonly fields?: Readonly<Record<string, FieldScore>>;
  /** The paper's Table 1 on these entries, and the default method with their names hidden, as they are from the paper's. */
  readonly table?: { readonly paper: readonly PaperRow[]; readonly posterior?: Accuracy };
  /** The largest first. */
  readonly errors: readonly EntryError[];
  /** The gold's ids that the input lacks. They count as unplaced. */
  readonly missing: readonly string[];
  readonly counts?: Counts;
}

export type PaperRow = { readonly falloff: Falloff } & { readonly [Setting in PaperSetting]?: Accuracy };

export interface EntryError {
  readonly id: string;
  readonly errorKm: number;
  readonly truth: Point;
  /** Not known of a saved run. */
  readonly text?: string;
  readonly entry?: LocatedEntry;
}

/** The paper's Figures 7 to 9. A histogram's last number counts that many clues or more. */
export interface Counts {
  readonly entries: number;
  /** By the file that holds them. */
  readonly rules: Readonly<Record<string, number>>;
  readonly byDistricts: readonly number[];
  /** Of the entries that name a district, by their spatial clues other than `within`. */
  readonly bySpatialClues: readonly number[];
}

const HISTOGRAM_BARS = 6;

/** Takes a corpus entry by entry, and keeps only those that the gold has. */
export class Evaluator {
  readonly locator: Locator;
  readonly #pack: Pack;
  readonly #gazetteer: Gazetteer;
  readonly #gold: ReadonlyMap<string, Answer>;
  readonly #scored = new Map<string, { document: Document; entry: LocatedEntry }>();
  readonly #byDistricts = new Array<number>(HISTOGRAM_BARS).fill(0);
  readonly #bySpatialClues = new Array<number>(HISTOGRAM_BARS).fill(0);

  constructor(pack: Pack, gazetteer: Gazetteer, gold: ReadonlyMap<string, Answer>, options: LocateOptions = {}) {
    this.#pack = pack;
    this.#gazetteer = gazetteer;
    this.#gold = gold;
    this.locator = new Locator(pack, gazetteer, options);
  }

  add(document: Document, entry = this.locator.locate(document)): void {
    const id = document.id.normalize();
    if (this.#gold.has(id)) this.#scored.set(id, { document, entry });

    // Sub-entries may share a clue.
    const all = (entry.parts ?? [entry]).flatMap((part) => part.clues).filter(isSpatial);
    const clues = distinctBy(all, (clue) =>
      JSON.stringify([clue.start, 'place' in clue && clue.place, 'level' in clue && clue.level]),
    );
    const districts = clues.filter((clue) => clue.type === 'within' && clue.level === 'district').length;
    const relations = clues.filter(({ type }) => type !== 'within').length;
    this.#byDistricts[Math.min(districts, HISTOGRAM_BARS - 1)]++;
    if (districts > 0) this.#bySpatialClues[Math.min(relations, HISTOGRAM_BARS - 1)]++;
  }

  report(): LocateEvaluation {
    const answers = new Map([...this.#scored].map(([id, { entry }]) => [id, answerOf(entry)]));
    const scores = scoreAnswers(answers, this.#gold);
    return {
      ...scores,
      table: scores.accuracy && {
        paper: FALLOFFS.map((falloff) => ({
          falloff,
          gaussians: this.#accuracyWith({ method: 'paper', setting: 'gaussians', falloff }),
          kernels: this.#accuracyWith({ method: 'paper', setting: 'kernels', falloff }),
        })),
        posterior: this.#accuracyWith({ hideNames: true }),
      },
      errors: scores.errors.map((error) => {
        const scored = this.#scored.get(error.id);
        return { ...error, text: scored?.document.text, entry: scored?.entry };
      }),
      counts: {
        entries: sum(this.#byDistricts),
        rules: rulesByFile(this.#pack),
        byDistricts: this.#byDistricts,
        bySpatialClues: this.#bySpatialClues,
      },
    };
  }

  #accuracyWith(options: LocateOptions): Accuracy | undefined {
    const locator = new Locator(this.#pack, this.#gazetteer, options);
    const placed = [...this.#scored].filter(([id]) => this.#gold.get(id)?.point);
    const answers = new Map(placed.map(([id, { document }]) => [id, answerOf(locator.locate(document))]));
    return accuracyOf(pairsOf(answers, this.#gold));
  }
}

/** All that can be said of a run from its answers alone. */
export function scoreAnswers(
  answers: ReadonlyMap<string, Answer>,
  gold: ReadonlyMap<string, Answer>,
): LocateEvaluation {
  const pairs = pairsOf(answers, gold);
  return {
    accuracy: accuracyOf(pairs),
    fields: fieldScoresOf(pairs),
    errors: pairs
      .filter(({ id }) => answers.has(id))
      .flatMap((pair) =>
        pair.truth.point ? { id: pair.id, errorKm: rounded(errorKm(pair), 2), truth: pair.truth.point } : [],
      )
      .sort((a, b) => b.errorKm - a.errorKm),
    missing: [...gold.keys()].filter((id) => !answers.has(id)),
  };
}

function pairsOf(answers: ReadonlyMap<string, Answer>, gold: ReadonlyMap<string, Answer>): (Pair & { id: string })[] {
  return [...gold].map(([id, truth]) => ({ id, truth, answer: answers.get(id) ?? {} }));
}

/** The most first. A rule as written may have become several, all of one origin. */
function rulesByFile({ tables }: Pack): Record<string, number> {
  const origins = new Set(tables.rules.map(({ origin }) => origin));
  const files = [...origins].map((origin) => origin.replace(/:\d+$/, ''));
  return Object.fromEntries(tally(files.map((file) => basename(file, extname(file)))));
}

/** What a name as printed may stand for, before any respelling. */
import { distinctBy } from '../../base/multimap.ts';
import { lower } from './fold.ts';
import type { Tier } from './match.ts';
import type { NameTables } from './tables.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Reading {
  readonly words: readonly string[];
  readonly tier: Tier;
  readonly score: number;
  /** What was done to the printed name, for people. */
  readonly steps: readonly string[];
}

/** What is left of a match's score after each liberty. */
export const KEPT = { inflection: 0.95, reversal: 0.92, confusion: 0.8, optionalWord: 0.8, loneWord: 0.6 } as const;

/** Endings multiply across the words of a long name. */
const MOST_BASE_FORMS = 24;
const MOST_MISREAD_FORMS = 4;
const MOST_MISREADINGS = 24;
const SHORTEST_STEM = 2;

export interface Liberties {
  readonly inflected: boolean;
  readonly rearranged: boolean;
}

type Substitutions = (readonly [printed: string, meant: string])[];

export class Reader {
  readonly #vocabulary: Vocabulary;
  /** By their last letter, the longest first. */
  readonly #endings = new Map<string | undefined, Substitutions>();
  readonly #confusions: Substitutions;
  readonly #exonyms: ReadonlyMap<string, readonly string[]>;
  readonly #compounds: boolean;

  constructor(tables: NameTables, vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    const endings = substitutions(tables.endings).sort(([a], [b]) => b.length - a.length);
    const added = endings.filter(([ending]) => ending === '');
    for (const [ending] of endings) {
      const last = ending.at(-1);
      if (!this.#endings.has(last)) {
        this.#endings.set(last, [...endings.filter(([each]) => each && each.at(-1) === last), ...added]);
      }
    }
    this.#confusions = substitutions(tables.confusions);
    this.#exonyms = new Map(
      Object.entries(tables.exonyms ?? {}).map(([name, all]) => [vocabulary.words(name).join(' '), all]),
    );
    this.#compounds = tables.compounds ?? false;
  }

  /** The name as printed, and as far as they are wanted its base forms and rearrangements: the likeliest first, each once. */
  read(name: string, { inflected, rearranged }: Liberties, baseForms: readonly string[]): Reading[] {
    const printed: Reading = { words: this.#vocabulary.words(name), tier: 'exact', score: 1, steps: [] };
    const given = baseForms.map((form) => uninflected(printed, this.#vocabulary.words(form)));
    const forms = [printed, ...given, ...(inflected ? this.#baseForms(printed) : [])];
    if (this.#exonyms.size > 0) forms.push(...forms.flatMap((form) => this.#translations(form)));
    return distinct(rearranged ? [...forms, ...forms.flatMap((form) => this.#rearrangements(form))] : forms);
  }

  /** What the likeliest of these may have been before one slip of OCR. */
  misread(readings: readonly Reading[]): Reading[] {
    const whole = readings.filter(({ tier }) => tier !== 'variant').slice(0, MOST_MISREAD_FORMS);
    return distinct(whole.flatMap((reading) => this.#misreadings(reading)).slice(0, MOST_MISREADINGS));
  }

  #baseForms(reading: Reading): Reading[] {
    let forms: string[][] = [[]];
    for (const word of reading.words) {
      const bases = new Set([word]);
      for (const [ending, base] of this.#endings.get(word.at(-1)) ?? this.#endings.get(undefined) ?? []) {
        const stem = word.length - ending.length;
        if (stem >= SHORTEST_STEM && word.endsWith(ending)) bases.add(word.slice(0, stem) + base);
      }
      forms = forms.flatMap((form) => [...bases].map((base) => [...form, base])).slice(0, MOST_BASE_FORMS);
    }
    return forms.slice(1).map((words) => uninflected(reading, words));
  }

  #translations({ words, score, steps }: Reading): Reading[] {
    return (this.#exonyms.get(words.join(' ')) ?? []).map((name) => ({
      words: this.#vocabulary.words(name),
      tier: 'inflected',
      score,
      steps: [...steps, `known as "${name}"`],
    }));
  }

  #misreadings(reading: Reading): Reading[] {
    const text = reading.words.join(' ');
    const readings: Reading[] = [];
    for (const [printed, meant] of this.#confusions) {
      for (const mended of withOneSlipUndone(text, printed, meant)) {
        readings.push(varied(reading, mended.split(' '), KEPT.confusion, `"${printed}" read as "${meant}"`));
      }
    }
    return readings;
  }

  #rearrangements(reading: Reading): Reading[] {
    const { words } = reading;
    if (words.length < 2) return [];
    const core = this.#vocabulary.core(words);
    const readings = this.#vocabulary
      .loneWords(core)
      .map((word) => varied(reading, [word], KEPT.loneWord, `"${word}" alone`));
    if (this.#compounds) readings.push(varied(reading, words.toReversed(), KEPT.reversal, 'words reversed'));
    if (core.length < words.length) {
      const dropped = words.filter((word) => !core.includes(word)).join(' ');
      readings.push(varied(reading, core, KEPT.optionalWord, `without "${dropped}"`));
    }
    return readings;
  }
}

function substitutions(table: NameTables['endings'] = {}): Substitutions {
  return Object.entries(table).flatMap(([printed, all]) => all.map((meant) => [lower(printed), lower(meant)] as const));
}

function uninflected({ tier, score, steps }: Reading, words: readonly string[]): Reading {
  return {
    words,
    tier: tier === 'exact' ? 'inflected' : tier,
    score: score * KEPT.inflection,
    steps: [...steps, `inflected form of "${words.join(' ')}"`],
  };
}

function varied({ score, steps }: Reading, words: readonly string[], kept: number, step: string): Reading {
  return { words, tier: 'variant', score: score * kept, steps: [...steps, step] };
}

function distinct(readings: Reading[]): Reading[] {
  if (readings.length < 2) return readings;
  readings.sort((a, b) => b.score - a.score);
  return distinctBy(readings, ({ words }) => words.join(' '));
}

/** The text with each occurrence of `printed` in turn read as `meant`. */
export function withOneSlipUndone(text: string, printed: string, meant: string): string[] {
  const texts = [];
  for (let at = text.indexOf(printed); printed && at >= 0; at = text.indexOf(printed, at + 1)) {
    texts.push(text.slice(0, at) + meant + text.slice(at + printed.length));
  }
  return texts;
}

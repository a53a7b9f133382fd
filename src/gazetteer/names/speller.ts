import { Fault } from '../../fault.ts';
import { toAscii, unaccent } from './fold.ts';
import type { Spelling } from './tables.ts';

const DEFAULT_SCORE = 0.9;

/** Reduces names to keys as one `Spelling` says. */
export class Speller {
  readonly spelling: Spelling;
  readonly score: number;
  readonly #letters: Map<string, string>;
  readonly #anyLetters?: RegExp;
  readonly #rewrites: (readonly [RegExp, string])[];

  constructor(spelling: Spelling) {
    this.spelling = spelling;
    this.score = spelling.score ?? DEFAULT_SCORE;
    this.#letters = new Map(Object.entries(spelling.letters ?? {}).map(([from, to]) => [lower(from), lower(to)]));
    const longestFirst = [...this.#letters.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
    if (longestFirst.length > 0) this.#anyLetters = new RegExp(longestFirst.map(literally).join('|'), 'g');
    this.#rewrites = (spelling.rewrites ?? []).map(([pattern, to]) => [compile(pattern, spelling), to]);
  }

  /** `text` is lower-case words with a space between each. */
  key(text: string): string {
    let key = toAscii(this.#anyLetters ? text.replace(this.#anyLetters, this.#respell) : text);
    for (const [pattern, replacement] of this.#rewrites) key = key.replace(pattern, replacement);
    return key.replaceAll(' ', '');
  }

  /** The text's key, and that of the text as it is typed without accents, where `letters` make the two differ. */
  keys(text: string): string[] {
    const key = this.key(text);
    const bare = this.#anyLetters ? unaccent(text) : text;
    const bareKey = bare === text ? key : this.key(bare);
    return (bareKey === key ? [key] : [key, bareKey]).filter(Boolean);
  }

  readonly #respell = (letters: string): string => this.#letters.get(letters) ?? letters;
}

export function lower(text: string): string {
  return text.normalize().toLowerCase();
}

function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function compile(pattern: string, spelling: Spelling): RegExp {
  try {
    return new RegExp(pattern, 'g');
  } catch (error) {
    throw new Fault(`a rewrite of the spelling "${spelling.name}" is wrong: ${(error as SyntaxError).message}`);
  }
}

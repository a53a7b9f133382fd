import { Fault } from '../../fault.ts';
import { lower, toAscii, unaccent } from './fold.ts';
import type { Spelling } from './tables.ts';

const DEFAULT_SCORE = 0.9;
const DEFAULT_LIKENESS = 0.25;

/** Reduces names to keys as one `Spelling` says. */
export class Speller {
  readonly spelling: Spelling;
  readonly score: number;
  readonly likeness: number;
  /** The spelling's `letters` by their first UTF-16 unit, the longest first. */
  readonly #letters = new Array<{ from: string; to: string }[] | undefined>(2 ** 16);
  readonly #foreignLetter?: RegExp;
  readonly #rewrites: (readonly [RegExp, string])[];

  constructor(spelling: Spelling) {
    this.spelling = spelling;
    this.score = spelling.score ?? DEFAULT_SCORE;
    this.likeness = spelling.likeness ?? DEFAULT_LIKENESS;
    for (const [from, to] of Object.entries(spelling.letters ?? {}).sort(([a], [b]) => b.length - a.length)) {
      const first = lower(from).charCodeAt(0);
      (this.#letters[first] ??= []).push({ from: lower(from), to: lower(to) });
    }
    this.#rewrites = (spelling.rewrites ?? []).map(([pattern, to]) => [compile(pattern, 'g', spelling), to]);
    if (!spelling.scripts) return;
    const scripts = ['Common', ...spelling.scripts].map((script) => `\\p{Script=${script}}`);
    this.#foreignLetter = compile(`[^\\P{L}${scripts.join('')}]`, 'u', spelling);
  }

  /** Whether a name is in the spelling's scripts. */
  covers(name: string): boolean {
    return !this.#foreignLetter?.test(name);
  }

  /** `text` is lower-case words with a space between each. */
  key(text: string): string {
    return this.#rewrite(this.#transliterate(text));
  }

  /** The text's key, and that of the text as it is typed without accents, where `letters` make the two differ. */
  keys(text: string): string[] {
    const ascii = this.#transliterate(text);
    const key = this.#rewrite(ascii);
    const bare = unaccent(text);
    const bareAscii = bare === text ? ascii : this.#transliterate(bare);
    const bareKey = bareAscii === ascii ? key : this.#rewrite(bareAscii);
    return (bareKey === key ? [key] : [key, bareKey]).filter(Boolean);
  }

  #transliterate(text: string): string {
    let [result, copied] = ['', 0];
    for (let at = 0; at < text.length; at++) {
      const rules = this.#letters[text.charCodeAt(at)];
      if (rules === undefined) continue;
      for (const { from, to } of rules) {
        if (from.length > 1 && !text.startsWith(from, at)) continue;
        result += text.slice(copied, at) + to;
        copied = at + from.length;
        at = copied - 1;
        break;
      }
    }
    return toAscii(result + text.slice(copied));
  }

  #rewrite(text: string): string {
    for (const [pattern, replacement] of this.#rewrites) text = text.replace(pattern, replacement);
    return text.includes(' ') ? text.replaceAll(' ', '') : text;
  }
}

function compile(pattern: string, flags: string, spelling: Spelling): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch (error) {
    throw new Fault(
      `a rewrite or script of the spelling "${spelling.name}" is wrong: ${(error as SyntaxError).message}`,
    );
  }
}

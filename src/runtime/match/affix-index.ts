import { append } from '../../base/multimap.ts';
import type { Affixes } from '../tables.ts';

export const AFFIX_LENGTH = 4;

/** Stands in an affix for the far end of the word. */
export const WORD_EDGE = ' ';

/** The same for any two texts that a regexp may take for one another, whether it ignores case or not: "ſ" and "S". */
export function affixKey(text: string): string {
  return text.toLowerCase().toUpperCase();
}

/** Finds the few tests that a word might pass, among many that say how their words start or end. */
export class AffixIndex {
  private readonly unfiltered: number[] = [];
  private readonly bySide = { start: new Map<string, number[]>(), end: new Map<string, number[]>() };

  add(test: number, affixes: Affixes | undefined): void {
    if (affixes === undefined) this.unfiltered.push(test);
    else for (const text of affixes.texts) append(this.bySide[affixes.side], text, test);
  }

  /** A test may come more than once. */
  candidates(word: string): number[] {
    const { start, end } = this.bySide;
    const found = this.unfiltered.slice();
    if (start.size + end.size === 0) return found;
    const key = WORD_EDGE + affixKey(word) + WORD_EDGE;
    for (let length = 1; length <= AFFIX_LENGTH && length < key.length; length++) {
      start.get(key.slice(1, 1 + length))?.forEach((test) => found.push(test));
      end.get(key.slice(-1 - length, -1))?.forEach((test) => found.push(test));
    }
    return found;
  }
}

/** Puts into the chart, before any rule fires, the phrases that no rule makes: lists' entries and the headword. */
import type { Engine } from './engine.ts';
import { fold, wordsOf } from './scanner.ts';

export function seedLists({ tokens, vocabulary, chart }: Engine): void {
  const { word, folded, listNode } = vocabulary;
  for (let start = 0; start < tokens.count; start++) {
    let node = listNode[word[start]];
    for (let end = start + 1; node !== undefined; end++) {
      const { ends } = node;
      for (let pair = 0; ends !== undefined && pair < ends.length; pair += 2) {
        chart.add(ends[pair], start, end, ends[pair + 1]);
      }
      node = end < tokens.count ? node.next?.get(folded[word[end]]) : undefined;
    }
  }
}

/** "Szcz." is the longest that is still an initial. */
const INITIAL = /^\p{Lu}\p{L}{0,3}$/u;

/** Each word may be cut to its initial and a stop; one initial may stand for them all. */
export function seedHeadword({ tokens, vocabulary, chart }: Engine, type: number, headword: string): void {
  const words = wordsOf(headword).map(fold);
  if (words.length === 0) return;
  const foldedAt = (token: number): string => (token < tokens.count ? vocabulary.folded[vocabulary.word[token]] : '');
  const isInitial = (token: number, word: string): boolean =>
    foldedAt(token + 1) === '.' &&
    word.length > foldedAt(token).length &&
    word.startsWith(foldedAt(token)) &&
    INITIAL.test(tokens.slice(token, token + 1));

  const firstUnit = words[0].charCodeAt(0);
  for (let start = 0; start < tokens.count; start++) {
    if (foldedAt(start).charCodeAt(0) !== firstUnit) continue;
    let end = start;
    const whole = words.every((word) => {
      const length = foldedAt(end) === word ? 1 : isInitial(end, word) ? 2 : 0;
      end += length;
      return length > 0;
    });
    if (whole) chart.add(type, start, end, 0);
    if (words.length > 1 && isInitial(start, words[0])) chart.add(type, start, start + 2, 0);
  }
}

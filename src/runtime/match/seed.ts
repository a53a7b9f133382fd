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
  const { word, folded, spelling } = vocabulary;
  const foldedAt = (token: number): string => (token < tokens.count ? folded[word[token]] : '');
  const isInitial = (token: number, whole: string): boolean =>
    foldedAt(token + 1) === '.' &&
    whole.length > foldedAt(token).length &&
    whole.startsWith(foldedAt(token)) &&
    INITIAL.test(spelling[word[token]]);

  const firstUnit = words[0].charCodeAt(0);
  for (let start = 0; start < tokens.count; start++) {
    if (folded[word[start]].charCodeAt(0) !== firstUnit) continue;
    let end = start;
    for (let index = 0; index < words.length && end >= 0; index++) {
      end = foldedAt(end) === words[index] ? end + 1 : isInitial(end, words[index]) ? end + 2 : -1;
    }
    if (end >= 0) chart.add(type, start, end, 0);
    if (words.length > 1 && isInitial(start, words[0])) chart.add(type, start, start + 2, 0);
  }
}

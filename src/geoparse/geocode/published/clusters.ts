/** Groups toponyms by the words that the text uses round them. */
import { tokenize } from '../../../runtime/match/scanner.ts';
import type { Corpus, Page, Toponym } from '../corpus.ts';

/** The paper's window, in words; half of it lies on each side. */
const WINDOW = 20;
/** DBSCAN's radius, which the paper does not give. The distance is 1 less the cosine. */
const EPSILON = 0.6;

/**
 * DBSCAN with clusters of two or more, in which every point that has a neighbour is a core point. A toponym leaves the
 * index once it is in a cluster, so that dense clusters cost little; the libraries take cubic time on them.
 */
export function clustersOf(corpus: Corpus, stopWords: readonly string[]): Toponym[][] {
  const vectors = contextVectors(corpus, new Set(stopWords));
  const wordsOf = (toponym: Toponym): ReadonlySet<string> => vectors.get(toponym) ?? new Set();
  const unclustered = new Map<string, Set<Toponym>>();
  for (const [toponym, words] of vectors) {
    for (const word of words) unclustered.set(word, (unclustered.get(word) ?? new Set<Toponym>()).add(toponym));
  }
  const loose = new Set(vectors.keys());
  const take = (toponym: Toponym): Toponym => {
    loose.delete(toponym);
    for (const word of wordsOf(toponym)) unclustered.get(word)?.delete(toponym);
    return toponym;
  };

  const clusters: Toponym[][] = [];
  for (const seed of loose) {
    const cluster = [take(seed)];
    for (const member of cluster) {
      const words = wordsOf(member);
      const shared = new Map<Toponym, number>();
      for (const word of words) {
        for (const other of unclustered.get(word) ?? []) shared.set(other, (shared.get(other) ?? 0) + 1);
      }
      for (const [other, count] of shared) {
        if (1 - count / Math.sqrt(words.size * wordsOf(other).size) < EPSILON) cluster.push(take(other));
      }
    }
    if (cluster.length > 1) clusters.push(cluster);
  }
  return clusters;
}

/** The union of the one-hot vectors of all the words round a toponym's mentions, as a set. */
function contextVectors({ pages }: Corpus, stopWords: ReadonlySet<string>): Map<Toponym, Set<string>> {
  const vectors = new Map<Toponym, Set<string>>();
  for (const page of pages) {
    const words = contentWords(page, stopWords);
    let at = 0;
    for (const { start, toponym } of page.mentions) {
      while (at < words.length && words[at].start < start) at++;
      const vector = vectors.get(toponym) ?? new Set();
      for (const { word } of words.slice(Math.max(0, at - WINDOW / 2), at + 1 + WINDOW / 2)) vector.add(word);
      vectors.set(toponym, vector);
    }
  }
  return vectors;
}

function contentWords({ text }: Page, stopWords: ReadonlySet<string>): { start: number; word: string }[] {
  return tokenize(text)
    .map(({ start, end }) => ({ start, word: text.slice(start, end).toLowerCase() }))
    .filter(({ word }) => /^[\p{L}\p{N}]/u.test(word) && !stopWords.has(word));
}

/** Groups toponyms by the words that the text uses round them. */
import clustering from 'density-clustering';
import { tokenize } from '../../../runtime/index.ts';
import type { Corpus, Page, Toponym } from '../corpus.ts';

/** The paper's window, in words; half of it lies on each side. */
const WINDOW = 20;
/** DBSCAN's settings, which the paper does not give. The distance is 1 less the cosine. */
const EPSILON = 0.6;
const LEAST_CLUSTER = 2;

/** For each toponym, the others in its cluster. One that is in no cluster has none. */
export function clusterMates(corpus: Corpus, stopWords: readonly string[]): Map<Toponym, Toponym[]> {
  const { toponyms } = corpus;
  const vectors = contextVectors(corpus, new Set(stopWords));
  const sets = toponyms.map((toponym) => vectors.get(toponym) ?? new Set<string>());
  const numbers = toponyms.map((_, number) => [number]);
  const clusters = new clustering.DBSCAN().run(
    numbers,
    EPSILON,
    LEAST_CLUSTER,
    ([a], [b]) => 1 - cosine(sets[a], sets[b]),
  );
  return new Map(
    clusters.flatMap((cluster) =>
      cluster.map((own) => [toponyms[own], cluster.filter((other) => other !== own).map((other) => toponyms[other])]),
    ),
  );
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

function cosine(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  if (a.size > b.size) return cosine(b, a);
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared && shared / Math.sqrt(a.size * b.size);
}

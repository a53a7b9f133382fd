import { fold } from '../match/scanner.ts';
import type { Language } from '../tables.ts';

/** A word's lemmas, the likeliest first; none if it is unknown. */
export type Stemmer = (word: string) => readonly string[];

/** By language code. */
export type Stemmers = Readonly<Record<string, Stemmer>>;

/** What `lemma` does: it gives each word of a text its likeliest lemma. An unknown word is its own. */
export function lemmatizer({ code, forms }: Language, stemmers: Stemmers): (text: string) => string {
  const declared = new Map(forms);
  const lemmaOf = (word: string): string => declared.get(fold(word)) ?? stemmers[code](word).at(0) ?? word;
  return (text) => declared.get(fold(text)) ?? text.replace(/[\p{L}\p{M}]+/gu, lemmaOf);
}

/** Finds the stemmers among this package's files. It is light: loading compiled tables does not load the compiler. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Budget, load, type Matcher, morfologik, type Tables } from '../runtime/index.ts';
import type { Stemmer } from '../runtime/stem/stemmer.ts';
import { shipped } from '../shipped.ts';
import { DICTIONARY } from './polish.ts';

/** The one language that has a dictionary of lemmas instead. */
export const POLISH = 'pl';

export const SNOWBALL: Readonly<Record<string, string>> = {
  ar: 'arabic', da: 'danish', de: 'german', el: 'greek', en: 'english', es: 'spanish', fi: 'finnish', fr: 'french',
  ga: 'irish', hi: 'indian', hu: 'hungarian', hy: 'armenian', id: 'indonesian', it: 'italian', lt: 'lithuanian',
  ne: 'nepali', nl: 'dutch', no: 'norwegian', pt: 'portuguese', ro: 'romanian', ru: 'russian', sr: 'serbian',
  sv: 'swedish', ta: 'tamil', tr: 'turkish',
}; // prettier-ignore

export const LANGUAGES = [POLISH, ...Object.keys(SNOWBALL)].sort();

export const snowballFile = (code: string): string => shipped(`generated/stemmers/${code}.cjs`);

let dictionary: Stemmer | undefined;
const polish: Stemmer = (word) => (dictionary ??= morfologik(readFileSync(shipped(DICTIONARY))))(word);

export function stemmerOf(code: string): Stemmer {
  if (code === POLISH) return polish;
  return (createRequire(import.meta.url)(snowballFile(code)) as { stemmer: Stemmer }).stemmer;
}

/** A matcher for any tables, with the stemmers that they need. */
export function instantiate(tables: Tables, budget?: Partial<Budget>): Matcher {
  return load(tables, Object.fromEntries(tables.languages.map(({ code }) => [code, stemmerOf(code)])), budget);
}

import type { Circle, Place } from '../place.ts';

/**
 * How far a match may stray from the name as written. Each tier takes in those before it.
 * - `exact`: the same letters, but for case, accents, punctuation and ignored words.
 * - `inflected`: after undoing an ending.
 * - `variant`: by a spelling's key, a slip of OCR, an optional word, or a reversed or partial compound.
 * - `fuzzy`: a key that is a letter or two off.
 */
export const TIERS = ['exact', 'inflected', 'variant', 'fuzzy'] as const;
export type Tier = (typeof TIERS)[number];

export interface SearchOptions {
  /** The loosest tier wanted. The default is `variant`. A `fuzzy` search takes time in proportion to its area. */
  readonly tier?: Tier;
  /** Keeps places in this circle, and lines and areas that reach into it. The default is the whole world. */
  readonly within?: Circle;
  /**
   * With `within`, also keeps some places outside it: lines, areas, places of this many people, and those found by the
   * first spelling. Fuzzy matches stay inside.
   */
  readonly elsewhere?: { readonly minPopulation: number };
  /** A smaller circle, to which fuzzy matches keep. */
  readonly fuzzyWithin?: Circle;
  /** Keeps these feature classes, such as `'PA'`. */
  readonly classes?: string;
  /** Base forms of the name that the caller knows, such as lemmas. They count as `inflected`. */
  readonly baseForms?: readonly string[];
  /** Uses only the spellings with these names, besides the first, through which exact matches are found. */
  readonly spellings?: readonly string[];
  /** The name is known to be in its base form, as a headword is, so no ending is undone. */
  readonly isBaseForm?: boolean;
  /** Leaves out matches that score less. */
  readonly least?: number;
  /** Once a match scores this much, no looser way of matching is tried. */
  readonly enough?: number;
  readonly limit?: number;
}

export interface NameMatch {
  readonly place: Place;
  /** That one of the place's names which matched. */
  readonly name: string;
  /** From 0 to 1, for the likeness of the names alone. Only a place's main name, spelt just so, scores 1. */
  readonly score: number;
  readonly tier: Tier;
  /** The name of the spelling whose keys met, unless a web service made the match. */
  readonly spelling?: string;
  /** How many letters of a key met. The fewer, the likelier it is that they met by chance. */
  readonly letters?: number;
  /** For people, such as `inflected form of "łomża"`. */
  readonly reason: string;
}

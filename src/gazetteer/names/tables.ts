/** How a corpus's names differ from a gazetteer's: the `names` section of `pack.yaml`. Letter case never matters. */
export interface NameTables {
  /**
   * Undoes inflection: each ending, with the endings that the base form may have instead (`owie: [ów, owo, owa]`,
   * `em: ['']`). Every ending that fits is tried, on every word of a name.
   */
  readonly endings?: Readonly<Record<string, readonly string[]>>;
  /** Slips of OCR: the letters as printed, with what they may stand for (`rn: [m]`). One slip a name is undone. */
  readonly confusions?: Readonly<Record<string, readonly string[]>>;
  /** Names that no spelling connects, each in its base form, with what gazetteers call the place (`Wisła: [Vistula]`). */
  readonly exonyms?: Readonly<Record<string, readonly string[]>>;
  /** Words that make no difference on either side, such as articles. */
  readonly ignoredWords?: readonly string[];
  /** Words that either side may lack, at a cost: old, new, upper, river. List each form. */
  readonly optionalWords?: readonly string[];
  /** Whether a compound also matches with its words reversed, or by one of its words alone. */
  readonly compounds?: boolean;
  /** Ways to reduce different spellings of a name to one key, the most cautious first. */
  readonly spellings?: readonly Spelling[];
}

/** @format regex */
type Pattern = string;

/**
 * Both the text's and the gazetteer's names are reduced to a key: lower case with single spaces between words, then
 * `letters`, then whatever is still not ASCII is transliterated, then `rewrites`, and last the spaces go.
 */
export interface Spelling {
  /** Shown as the reason for a match, such as `Arabic consonants`. */
  readonly name: string;
  /** Only the gazetteer's names in these Unicode scripts, such as `[Latin, Arabic]`, get a key. The default is all. */
  readonly scripts?: readonly string[];
  /** Letters or groups of letters in any script, replaced in one pass, the longest first (`sz: sh`, `ق: k`). */
  readonly letters?: Readonly<Record<string, string>>;
  /** Pairs of a regular expression and its replacement, applied in order to lower-case ASCII (`['(.)\1', '$1']`). */
  readonly rewrites?: readonly (readonly [Pattern, string])[];
  /**
   * What a match by this key is worth at most. The default is 0.9.
   * @minimum 0
   * @maximum 1
   */
  readonly score?: number;
  /**
   * The share of that score which depends on how alike the names are otherwise: in their own letters for the first
   * spelling, and by the first spelling's keys for the others. The default is 0.25.
   * @minimum 0
   * @maximum 1
   */
  readonly likeness?: number;
}

/** What `explain` says of a text. Spans point into the text as given, and a `rule` is `file:line`. */
import type { Span, Value } from '../../runtime/index.ts';
import type { Criterion } from '../reading.ts';

export interface Explanation {
  readonly text: string;
  /** The text as the rules see it, if a `mend` changed it. */
  readonly mended?: string;
  readonly tokens: readonly Token[];
  /** The final phrases, and any scopes. */
  readonly phrases: readonly Derivation[];
  readonly overlaps: readonly Overlap[];
  /** Those that got furthest first. */
  readonly misses: readonly Miss[];
}

export interface Token extends Span {
  readonly text: string;
  /** In the languages of the rules. None if the stemmer does not know the word. */
  readonly lemmas: readonly string[];
}

export interface Made extends Span {
  readonly type: string;
  readonly rule: string;
}

export interface Derivation extends Made {
  readonly value: Value | null;
  readonly children: readonly Derivation[];
}

/** Two readings of which only one can stand. */
export interface Overlap {
  readonly loser: Made;
  readonly winner: Made;
  readonly criterion: Criterion;
  readonly reason: string;
  /** The loser is a clue that lost only to clues of other types, so it is read all the same. */
  readonly stillRead?: boolean;
}

/** Its span is what the rule read before it failed, and may be empty. */
export interface Miss extends Made {
  /** The token at which it stopped, or null at the end of the text. */
  readonly next: string | null;
  /** What would have let it go on, as the rules write it. */
  readonly wanted: readonly string[];
  /** Why there is no phrase, though the pattern fits. */
  readonly refused?: string;
  /** The rule for a wanted phrase that got this far. `wanted` is then what should have stood at its start. */
  readonly inner?: Miss;
}

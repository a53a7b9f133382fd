import type { Span } from '../document.ts';

/** What a rule's `=>` can give. */
export type Value = string | number | boolean | readonly Value[] | { readonly [field: string]: Value };

export interface Phrase extends Span {
  readonly type: string;
  /** Null if the rule's value was absent. */
  readonly value: Value | null;
  /** The typed phrases that it consumed, in text order. */
  readonly children: readonly Phrase[];
}

/** A phrase and all those inside it. */
export function treeOf(phrase: Phrase): Phrase[] {
  return [phrase, ...phrase.children.flatMap(treeOf)];
}

/** What one document may cost. The allowances for phrases and steps grow with its length besides. */
export interface Budget {
  readonly phrases: number;
  readonly steps: number;
  readonly depth: number;
}

export interface MatchOptions {
  readonly headword?: string;
  /** Names the document in an error. */
  readonly id?: string;
  readonly budget?: Partial<Budget>;
}

export interface ParseOptions extends MatchOptions {
  /** Give every phrase of the chart, not just the final ones. */
  readonly all?: boolean;
}

/** A compiled rule set: plain JSON, and all that passes from the compiler to the matcher. Things refer to one another by index. */
import type { ClueType } from './spatial/clues.ts';
import type { Expression, Regexp } from './value/expression.ts';

/** Raised whenever the meaning of a table changes. */
export const TABLES_VERSION = 1;

export interface Tables {
  readonly version: number;
  readonly mends: readonly Mend[];
  readonly wordTests: readonly WordTest[];
  readonly types: readonly PhraseType[];
  readonly typeSets: readonly (readonly number[])[];
  readonly lists: readonly WordList[];
  /** The type under which the headword enters the chart, if a pattern asks for it. */
  readonly headwordType?: number;
  /**
   * In the order in which they settle over one span: a type after those that it can be made of, and within a type
   * the winner first.
   */
  readonly rules: readonly Rule[];
  /** The rules of each sweep. */
  readonly strata: readonly (readonly number[])[];
  readonly guards: readonly Guard[];
  readonly automaton: Automaton;
  /** The languages whose stemmers `load` must be given. */
  readonly languages: readonly Language[];
}

export interface Mend extends Regexp {
  readonly replacement: string;
}

/** A question about one simple phrase. Operands come before the tests that combine them. */
export type WordTest =
  | { readonly kind: 'folded'; readonly words: readonly string[] }
  | { readonly kind: 'exact'; readonly word: string }
  | ({ readonly kind: 'regexp'; readonly affixes?: Affixes } & Regexp)
  | { readonly kind: 'stem'; readonly language: string; readonly stem: string }
  | { readonly kind: 'fuzzy'; readonly word: string; readonly edits: number }
  | { readonly kind: 'or' | 'and' | 'nor'; readonly operands: readonly number[] };

/** Every word that fits has one of these texts at that side of its `affixKey`. */
export interface Affixes {
  readonly side: 'start' | 'end';
  readonly texts: readonly string[];
}

export interface PhraseType {
  readonly name: string;
  /**
   * A `silent` phrase is never final. A `hidden` one is the compiler's own (a list's entry, the match of a `block`)
   * and is nobody's child either; an `inline` one (an `and`) hands its children and captures to its parent.
   */
  readonly role: 'plain' | 'silent' | 'hidden' | 'inline';
  /** The hidden types inside whose phrases this one cannot stand. */
  readonly blockers: readonly number[];
  readonly clue?: { readonly type: ClueType; readonly required: readonly string[] };
}

export interface WordList {
  readonly type: number;
  /** Each row's folded words, joined by spaces. */
  readonly entries: readonly string[];
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | number | null)[])[];
}

export interface Rule {
  readonly type: number;
  /** `file:line` */
  readonly origin: string;
  /** Its place in the source, which breaks ties. */
  readonly order: number;
  readonly priority: number;
  /** The state at which its pattern starts. */
  readonly state: number;
  /** Further patterns that must fit the same span. */
  readonly conjuncts: readonly number[];
  /** Whether it can have children. */
  readonly nests: boolean;
  /** By slot. One that is `many` collects a list. */
  readonly captures: readonly { readonly name: string; readonly many: boolean }[];
  readonly where?: Expression;
  readonly value?: Expression;
  readonly language?: string;
}

/** A condition on a position between simple phrases. */
export type Guard =
  | { readonly kind: 'glued' | 'newline' }
  /** The simple phrase `offset` from here passes `test`: a lookaround that needs no search. */
  | { readonly kind: 'word'; readonly negated: boolean; readonly offset: 0 | -1; readonly test: number }
  /** The pattern at `state` does not fit just the next simple phrase. */
  | { readonly kind: 'not'; readonly state: number }
  /** A lookbehind's `state` reads backwards. `capturing` starts the pattern read forwards, if it captures. */
  | {
      readonly kind: 'ahead' | 'behind';
      readonly negated: boolean;
      readonly state: number;
      readonly capturing?: number;
    };

/**
 * Every pattern, as one automaton with no empty moves. The edges of state `s` are those from `firstEdge[s]` up to
 * `firstEdge[s + 1]`, left alternative first.
 */
export interface Automaton {
  readonly firstEdge: readonly number[];
  /** What an edge consumes: a simple phrase that passes word test `step`, or a phrase in type set `~step`. */
  readonly step: readonly number[];
  /** Where it leads. A negative target consumes nothing and accepts, for rule `~target` if the pattern is a rule's. */
  readonly target: readonly number[];
  readonly label: readonly number[];
  /** The first is the blank label. */
  readonly labels: readonly Label[];
}

export interface Label {
  /** Must hold before the step. */
  readonly guards: readonly number[];
  /** Before the step, `slot` opens the capture of a stretch of text and `~slot` closes it. */
  readonly marks: readonly number[];
  /** The slots that capture what the step consumes. */
  readonly slots: readonly number[];
}

export interface Language {
  readonly code: string;
  /** Folded form and lemma, from `forms` declarations. */
  readonly forms: readonly (readonly [string, string])[];
}

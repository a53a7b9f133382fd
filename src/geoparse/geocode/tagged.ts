/** What the geocoder needs of a tagger. */
import type { Document, Span } from '../../runtime/document.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';

export interface TaggedDocument {
  readonly document: Document;
  /** In text order, without overlaps. */
  readonly mentions: readonly TaggedMention[];
  readonly clues: readonly Clue[];
}

export interface TaggedMention extends Span {
  readonly text: string;
  /** The name of its group of spellings. */
  readonly place: string;
  /** The text less any generic term, which is its `kind`. */
  readonly name: string;
  readonly kind?: string;
  /** The Y of "X, Y". */
  readonly qualifier?: string;
}

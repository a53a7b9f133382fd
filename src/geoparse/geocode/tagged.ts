/** What the geocoder needs of a tagger. */
import type { Document, Span } from '../../runtime/document.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';

export interface TaggedDocument {
  readonly document: Document;
  readonly mentions: readonly TaggedMention[];
  readonly clues: readonly Clue[];
}

export interface TaggedMention extends Span {
  readonly text: string;
  readonly place: string;
  readonly name: string;
  readonly kind?: string;
  readonly qualifier?: string;
}

/** Corrections as `geoparse` takes them. */
import { fold } from '../gazetteer/names/fold.ts';
import type { MentionAddress, PlaceDecision } from '../geoparse/geocode/decisions.ts';
import type { Document } from '../runtime/document.ts';
import { type Corrections, type Orphan, verdictOf } from './corrections.ts';
import { findQuote } from './quotes.ts';
import type { Quote } from './schema.ts';

export interface PlaceDecisions {
  /** One for each correction, in order. */
  readonly decisions: readonly PlaceDecision[];
  readonly orphans: readonly Orphan[];
}

export function placeDecisions({ places }: Corrections, documents: readonly Document[]): PlaceDecisions {
  const texts = new Map(documents.map(({ id, text }) => [id, text]));
  const folded = places.length > 0 ? documents.map(({ text }) => fold(text)).join('\n') : '';
  const orphans: Orphan[] = [];

  const decisions = places.map((correction, index) => {
    const orphan = (reason: string): void => void orphans.push({ section: 'places', index, reason });
    const addresses = (quote: Quote): MentionAddress[] => {
      const document = String(quote.document);
      const spans = findQuote(texts.get(document) ?? '', quote);
      const words = [quote.before, quote.text, quote.after].filter(Boolean).join(' ');
      if (!texts.has(document)) orphan(`the input has no document "${document}"`);
      else if (spans.length === 0) orphan(`document "${document}" no longer has the words "${words}"`);
      return spans.map((span) => ({ document, ...span }));
    };
    const { place, except, only } = correction;
    if (!only && !folded.includes(fold(place))) orphan(`the input does not mention "${place}"`);
    return { ...verdictOf(correction), place, except: except?.flatMap(addresses), only: only?.flatMap(addresses) };
  });
  return { decisions, orphans };
}

/** Corrections as `geoparse` takes them. */
import { unaccent, wordsOf } from '../gazetteer/names/fold.ts';
import { isAt, type MentionAddress, type PlaceDecision } from '../geoparse/geocode/decisions.ts';
import type { Geoparsed } from '../geoparse/geocode/geoparsed.ts';
import type { Document } from '../runtime/document.ts';
import { type Corrections, type Orphan, verdictOf } from './corrections.ts';
import { findQuote } from './quotes.ts';
import type { Quote } from './schema.ts';

export interface PlaceDecisions {
  /** One for each correction, in order. */
  readonly decisions: readonly PlaceDecision[];
  /** Takes what came of the decisions. */
  readonly orphans: (geoparsed: Geoparsed) => Orphan[];
}

export function placeDecisions({ places }: Corrections, documents: readonly Document[]): PlaceDecisions {
  const texts = new Map(documents.map(({ id, text }) => [id, text]));
  const allWords = places.length > 0 ? documents.map(({ text }) => spaced(text)).join('\n') : '';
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
    if (!only && !allWords.includes(spaced(place))) orphan(`the input does not mention "${place}"`);
    return { ...verdictOf(correction), place, except: except?.flatMap(addresses), only: only?.flatMap(addresses) };
  });
  return { decisions, orphans: (geoparsed) => [...orphans, ...untagged(decisions, geoparsed)] };
}

/** A decision on a name keeps that a place, but one on single mentions needs the rules to find them. */
function untagged(decisions: readonly PlaceDecision[], { documents }: Geoparsed): Orphan[] {
  const mentions = new Map(documents.map(({ id, mentions }) => [id, mentions]));
  return decisions.flatMap(({ verdict, place, only = [] }, index) => {
    const lost = only.find((at) => !mentions.get(at.document)?.some((mention) => isAt(at, at.document, mention)));
    if (!lost || verdict === 'not-a-place') return [];
    return {
      section: 'places',
      index,
      reason: `the rules do not find that mention of "${place}" in document "${lost.document}"`,
    };
  });
}

/** Whole words, whatever their case, accents and punctuation. */
function spaced(text: string): string {
  return ` ${unaccent(wordsOf(text).join(' '))} `;
}

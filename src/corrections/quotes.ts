/** Ties corrections to words rather than offsets. Line ends, spacing and the composition of accents may change. */
import { clamp } from '../base/statistics.ts';
import { tidy } from '../formats/text.ts';
import type { Document, Span } from '../runtime/document.ts';
import type { Quote } from './schema.ts';

/** Enough characters to recognise a passage by. */
const CONTEXT = 24;
const OPENING = 60;

/** Every place where the words stand, with `before` and `after` round them. */
export function findQuote(text: string, quote: Omit<Quote, 'document'>): Span[] {
  const { before = '', after = '' } = quote;
  const pattern = new RegExp(`(?=${loosely(before)}\\s*(${loosely(quote.text)})\\s*${loosely(after)})`, 'dgu');
  const spans = Array.from(text.matchAll(pattern), ({ indices }): [number, number] => indices?.[1] ?? [0, 0]);
  return [...new Map(spans)].map(([start, end]) => ({ start, end }));
}

/** The first place where the words stand. That is mostly the very start, which takes no regexp to tell. */
export function findOpening(text: string, words: string): Span | undefined {
  return text.startsWith(words) ? { start: 0, end: words.length } : findQuote(text, { text: words }).at(0);
}

/** Quotes a mention, with as much round it as tells it from the others. */
export function quoteMention({ id, text }: Document, { start, end }: Span): Quote {
  for (let reach = CONTEXT; ; reach *= 2) {
    const quote = {
      document: id,
      before: tidy(text.slice(wordEdge(text, start - reach, -1), start)),
      text: tidy(text.slice(start, end)),
      after: tidy(text.slice(end, wordEdge(text, end + reach, 1))),
    };
    if (reach > text.length || findQuote(text, quote).length === 1) return quote;
  }
}

/** The first words of a span, as many as first occur there. */
export function quoteOpening(text: string, { start, end }: Span): string {
  for (let reach = OPENING; ; reach *= 2) {
    const words = tidy(text.slice(start, Math.min(end, wordEdge(text, start + reach, 1))));
    if (start + reach >= end || (findOpening(text, words)?.start ?? 0) >= start) return words;
  }
}

function wordEdge(text: string, from: number, step: 1 | -1): number {
  let at = clamp(from, 0, text.length);
  while (at > 0 && at < text.length && /\S/.test(text[at])) at += step;
  return at;
}

function loosely(words: string): string {
  return Array.from(tidy(words), (character) => {
    if (character === ' ') return '\\s+';
    const decomposed = character.normalize('NFD');
    return decomposed === character
      ? character.replace(/[$()*+./?[\\\]^{|}]/, '\\$&')
      : `(?:${character}|${decomposed})`;
  }).join('');
}

/** A document's phrases, and how much of it they cover. */
import { countTokens, type TokenCount, TokenTally } from '../../authoring/coverage/tokens.ts';
import { Fault } from '../../fault.ts';
import type { Document, Matcher, Phrase } from '../../runtime/index.ts';
import type { Reading } from '../model.ts';

export function readingOf(matcher: Matcher, { id, text, headword }: Document): Reading {
  const read = (phrases: readonly Phrase[]): Reading => ({ phrases, coverage: countTokens(text, phrases) });
  try {
    return read(matcher.parse(text, { id, headword }).phrases);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { ...read([]), fault: error.reason };
  }
}

export function totalCoverage(counts: readonly TokenCount[]): TokenCount {
  const tally = new TokenTally();
  for (const count of counts) tally.add(count);
  return tally.report();
}

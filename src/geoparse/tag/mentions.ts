/** Finds the mentions of the names that are places. */
import { fold } from '../../gazetteer/names/fold.ts';
import { inTextOrder, type Span } from '../../runtime/document.ts';
import type { Reading } from './reading.ts';
import { SURE, type Verdicts } from './verdicts.ts';
import type { Occurrence } from './words.ts';

export interface Mention extends Span {
  readonly text: string;
  /** Less its generic term. */
  readonly name: string;
  readonly kind?: string;
  readonly qualifier?: string;
}

/** What a context must weigh for a name that is a place only in context. */
const TELLING_WEIGHT = 0.25;

/** In text order. Of two that overlap the earlier is kept, then the longer, then the one that a rule proposed. */
export function mentionsIn(reading: Reading, occurrences: readonly Occurrence[], verdicts: Verdicts): Mention[] {
  const { text } = reading.document;
  const proposed = reading.toponyms.flatMap(({ start, end, name, kind, qualifier, weight = SURE }) => {
    const [verdict, whole] = [verdicts.get(fold(name)), text.slice(start, end)];
    if (verdict === 'rejected' || verdicts.get(fold(whole)) === 'rejected') return [];
    const isPlace = verdict === 'everywhere' || (verdict === 'in-context' && weight >= TELLING_WEIGHT);
    const counts = weight >= SURE || (isPlace && !reading.blocked.overlaps({ start, end }));
    return counts ? { start, end, text: whole, name, kind, qualifier } : [];
  });
  const recalled = occurrences
    .filter(({ key }) => verdicts.get(key) === 'everywhere')
    .map(({ start, end }) => ({ start, end, text: text.slice(start, end), name: text.slice(start, end) }));

  const mentions: Mention[] = [];
  for (const mention of [...proposed, ...recalled].sort(inTextOrder)) {
    if (mention.start >= (mentions.at(-1)?.end ?? 0)) mentions.push(mention);
  }
  return mentions;
}

/** Cuts a long text into leaves, since a browser cannot lay out a whole book's brackets. */
import type { Span } from '../../../runtime/document.ts';

/** In characters. */
const LEAF = 12_000;
const LONGEST_WORD = 100;

/** At least one. No cut falls inside a word or one of `spans`, which are in text order. */
export function leavesOf(text: string, spans: readonly Span[]): Span[] {
  const leaves: Span[] = [];
  let [start, next] = [0, 0];
  do {
    let end = Math.min(text.length, start + LEAF);
    end += text.slice(end, end + LONGEST_WORD).search(/\s|$/);
    for (; next < spans.length && spans[next].start < end; next++) end = Math.max(end, spans[next].end);
    leaves.push({ start, end });
    start = end;
  } while (start < text.length);
  return leaves;
}

export function startingIn<S extends Span>({ start, end }: Span, spans: readonly S[]): S[] {
  return spans.filter((span) => start <= span.start && span.start < end);
}

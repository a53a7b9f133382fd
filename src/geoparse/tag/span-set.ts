import { bisect } from '../../base/bisect.ts';
import type { Span } from '../../runtime/document.ts';

/** The stretches of a text that some spans cover. */
export class SpanSet {
  /** In order, and apart from one another. */
  readonly #spans: { start: number; end: number }[] = [];

  constructor(spans: readonly Span[]) {
    for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
      const last = this.#spans.at(-1);
      if (last && start < last.end) last.end = Math.max(last.end, end);
      else this.#spans.push({ start, end });
    }
  }

  overlaps({ start, end }: Span): boolean {
    const next = this.#spans.at(firstEndingAfter(start, this.#spans));
    return next !== undefined && next.start < end;
  }
}

/** Of spans that are in order and apart, the index of the first that ends after an offset, or else their number. */
export function firstEndingAfter(offset: number, spans: readonly Span[]): number {
  return bisect(0, spans.length, (index) => spans[index].end <= offset);
}

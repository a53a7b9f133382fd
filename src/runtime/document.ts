/** One text to work on: a dictionary's entry, a diary's day. */
export interface Document {
  readonly id: string;
  readonly text: string;
  /** The name that the text is about. */
  readonly headword?: string;
}

/** A stretch of the text as given, in UTF-16 units; `end` is excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Sorts by start, and puts a span before those that it holds. */
export function inTextOrder(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}

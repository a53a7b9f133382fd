import { bisect } from '../base/bisect.ts';
import { memoizeWeakly } from '../base/memoize.ts';
import type { Span } from '../runtime/document.ts';

/** A `.rules` file or a word list. */
export interface Source {
  /** Absolute. */
  readonly path: string;
  /** The same on every machine: from the entry file's folder, or after the `rulec:` or package name that led here. */
  readonly name: string;
  readonly text: string;
}

export interface Location extends Span {
  readonly source: Source;
}

const lineStartsOf = memoizeWeakly(({ text }: Source) => [
  0,
  ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
]);

/** Both count from 1. */
export function lineAndColumn(source: Source, offset: number): { line: number; column: number } {
  const starts = lineStartsOf(source);
  const line = bisect(1, starts.length, (index) => starts[index] <= offset);
  return { line, column: offset - starts[line - 1] + 1 };
}

/** A line, counted from 1, without its end. */
export function lineAt(source: Source, line: number): Location {
  const [start = source.text.length, next = source.text.length] = lineStartsOf(source).slice(line - 1, line + 1);
  return { source, start, end: start + source.text.slice(start, next).replace(/[\r\n]+$/, '').length };
}

export function textAt({ source, start, end }: Location): string {
  return source.text.slice(start, end);
}

/** `file:line` */
export function origin({ source, start }: Location): string {
  return `${source.name}:${lineAndColumn(source, start).line}`;
}

/** The text on one line, for a message. */
export function quote(at: Location): string {
  return textAt(at)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(' ');
}

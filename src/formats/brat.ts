/** Reads the spans of a brat standoff file. */
import { Fault } from '../fault.ts';
import { readText, splitLines } from './text.ts';

export interface BratSpan {
  readonly line: number;
  /** Such as `Location`. */
  readonly type: string;
  /** In code points, from the first piece of a split span to the last. */
  readonly start: number;
  readonly end: number;
  /** Composed (NFC). The pieces of a split span are joined by a space. */
  readonly text: string;
}

/** Gives the text-bound annotations of an `.ann` file, and passes over relations, events, attributes and notes. */
export function readBrat(file: string, encoding?: string): (BratSpan | Fault)[] {
  return splitLines(readText(file, encoding))
    .filter(({ text }) => text.trim() !== '' && !/^([REAMN#]\S*|\*)\s/.test(text))
    .map(({ number: line, text }) => {
      const match = /^T\S*\s+(\S+) (\d+) (?:\d+;\d+ )*(\d+)\s+(\S.*)$/.exec(text.trim());
      return match
        ? { line, type: match[1], start: Number(match[2]), end: Number(match[3]), text: match[4].normalize() }
        : new Fault('expected a brat annotation, such as "T1<tab>Location 12 18<tab>Basreh"', { file, line });
    });
}

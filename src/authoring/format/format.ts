/**
 * The formatter. It moves spaces and line breaks only, but for a needless `,` or leading `|`. The writer's own line
 * breaks stay where they fall on a joint, so formatting twice changes nothing.
 */
import type { Diagnostic } from '../../compiler/diagnostics.ts';
import { parseFile } from '../../compiler/parse/parse-file.ts';
import type { Source } from '../../compiler/source.ts';
import { lex } from '../lexer/lexer.ts';
import { cellsOf, type Written } from './cells.ts';
import { linesOf, splitBefore } from './lines.ts';
import { type Entry, printParagraph } from './paragraph.ts';

export interface Formatted {
  /** As it was, if there are faults. */
  readonly text: string;
  /** Of syntax. Names and imports are not looked at. */
  readonly faults: readonly Diagnostic[];
}

interface Spaced extends Written {
  /** The space before it. */
  readonly gap: string;
}

const LINE_END = /\r\n?|\n/g;

export function formatRules(source: Source): Formatted {
  const { text } = source;
  const faults: Diagnostic[] = [];
  parseFile(source, (fault) => faults.push(fault));
  if (faults.length > 0) return { text, faults };

  const written = lex(text).map((token, index, tokens): Spaced => {
    const gap = text.slice(tokens[index - 1]?.end, token.start);
    return { token, gap, startsLine: index === 0 || /[\r\n]/.test(gap) };
  });
  const items = splitBefore(written, ({ token }) => token.first).flatMap(withoutTrailingComments);
  const paragraphs = splitBefore(items, ([{ gap }]) => (gap.match(LINE_END) ?? []).length > 1);
  const lineEnd = text.match(LINE_END)?.[0] === '\r\n' ? '\r\n' : '\n';
  const print = (paragraph: readonly Spaced[][]): string =>
    printParagraph(paragraph.map(entryOf)).join(lineEnd) + lineEnd;
  return { text: paragraphs.map(print).join(lineEnd), faults };
}

/** A declaration, then each line of comment that follows it. */
function withoutTrailingComments(stretch: readonly Spaced[]): Spaced[][] {
  const end = stretch.findLastIndex(({ token }) => token.role !== 'comment');
  return splitBefore(stretch, ({ startsLine }, index) => startsLine && index > end);
}

/** An indented comment right under a declaration, such as an alternative put aside, stays indented. */
function entryOf(item: readonly Spaced[], index: number): Entry {
  const [{ token, gap }] = item;
  if (token.role !== 'comment') return linesOf(cellsOf(item));
  return (index > 0 && /[ \t]$/.test(gap) ? '  ' : '') + token.text.trimEnd();
}

/** The edits that the editor offers for a diagnostic. */
import * as lsp from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { analyze, type Diagnostic } from '../../compiler/index.ts';
import { type Location, textAt } from '../../compiler/source.ts';
import { lex } from '../lexer/lexer.ts';
import { type Buffers, pathOf, rangeOf } from './buffers.ts';
import { toProtocol } from './checker.ts';
import { entryOf } from './entries.ts';

interface Fix {
  readonly title: string;
  readonly at: Location;
  readonly newText: string;
}

/** As word processors and other languages write a text. */
const MISQUOTED = /^['‘’“”„]([^"'‘’“”„\\\r\n]*)["'‘’“”„]/;

/** For the diagnostics on the lines of a range. */
export function quickFixes(document: TextDocument, range: lsp.Range, buffers: Buffers): lsp.CodeAction[] {
  const path = pathOf(document.uri);
  const isInRange = ({ at }: Diagnostic): boolean =>
    at.source.path === path && rangeOf(at).start.line <= range.end.line && range.start.line <= rangeOf(at).end.line;
  const { diagnostics } = analyze(entryOf(path, buffers), { read: buffers.read });
  return diagnostics.filter(isInRange).flatMap((diagnostic) =>
    fixesFor(diagnostic).map(({ title, at, newText }, index) => ({
      title,
      kind: lsp.CodeActionKind.QuickFix,
      diagnostics: [toProtocol(diagnostic)],
      isPreferred: index === 0,
      edit: { changes: { [document.uri]: [{ range: rangeOf(at), newText }] } },
    })),
  );
}

function fixesFor({ code, at, replacements = [] }: Diagnostic): Fix[] {
  const fixes = replacements.map((newText): Fix => ({ title: `Change to ${newText}`, at, newText }));
  if (code === 'unknown-name' && lex(at.source.text).find(({ start }) => start === at.start)?.role === 'reference') {
    fixes.push({ title: `Match the word "${textAt(at)}"`, at, newText: `"${textAt(at)}"` });
  }
  const misquoted = code === 'syntax' && MISQUOTED.exec(at.source.text.slice(at.start));
  if (misquoted) {
    const whole = { ...at, end: at.start + misquoted[0].length };
    fixes.push({ title: 'Use straight double quotes', at: whole, newText: `"${misquoted[1]}"` });
  }
  return fixes;
}

import { isAbsolute, relative } from 'node:path';
import type { Diagnostic } from './diagnostics.ts';
import { lineAndColumn, lineAt, type Location, textAt } from './source.ts';

/** How much of a long line is shown on each side of the fault. */
const CONTEXT = 100;

/** `path:line:column`, with the path from the working folder if the file is inside it. */
function formatLocation({ source, start }: Location): string {
  const { line, column } = lineAndColumn(source, start);
  const path = relative(process.cwd(), source.path);
  return `${path.startsWith('..') || isAbsolute(path) ? source.path : path}:${line}:${column}`;
}

export function formatDiagnostic(diagnostic: Diagnostic): string {
  return diagnosticLines(diagnostic).join('\n');
}

export function diagnosticLines(diagnostic: Diagnostic): [heading: string, source: string, caret: string, fix: string] {
  const { at, severity, code, message, fix } = diagnostic;
  const { line } = lineAndColumn(at.source, at.start);
  const whole = lineAt(at.source, line);
  const [start, end] = [Math.max(whole.start, at.start - CONTEXT), Math.min(whole.end, at.start + CONTEXT)];
  const shown = (from: number, to: number): string => textAt({ ...at, start: from, end: to }).replace(/\p{Cc}/gu, ' ');
  const width = (from: number, to: number): number => [...shown(from, to).replace(/\p{M}/gu, '')].length;
  const margin = ' '.repeat(String(line).length + 2);
  return [
    `${formatLocation(at)}: ${severity} ${code}: ${message}`,
    `  ${line} | ${shown(start, end)}`,
    `${margin} | ${' '.repeat(width(start, at.start))}${'^'.repeat(Math.max(1, width(at.start, Math.min(at.end, end))))}`,
    `${margin} fix: ${fix}`,
  ];
}

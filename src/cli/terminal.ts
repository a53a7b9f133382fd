/** What people see: colour, messages, and users' text made safe to show. */
import { styleText } from 'node:util';
import type { Diagnostic } from '../compiler/diagnostics.ts';
import { diagnosticLines } from '../compiler/format-diagnostic.ts';
import { hideProgress } from './progress.ts';

export type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

export const noPaint: Paint = (_style, text) => text;

/** Colours text if `stream` is a terminal, heeding NO_COLOR and FORCE_COLOR. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const isColoured = stream.isTTY ? stream.hasColors() : !['', '0', 'false'].includes(process.env.FORCE_COLOR ?? '');
  return isColoured ? (style, text) => styleText(style, text, { validateStream: false }) : noPaint;
}

/** Control characters, but for tabs and line ends, and the marks that reorder the text after them. */
const UNPRINTABLE = /(?!\t|\r?\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

/** Shows what a terminal would obey (ESC becomes ␛). The length stays the same, so offsets hold. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (control) =>
    control < ' ' ? String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)) : '\uFFFD',
  );
}

/** A copy in which every string is `printable`. */
export function madePrintable<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === 'string' ? printable(value) : value,
  ) as Data;
}

/** A text on one line, cut to `width` characters. */
export function excerpt(text: string, width = Infinity): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  return characters.length > width ? `${characters.slice(0, width - 1).join('')}…` : characters.join('');
}

const LABEL_STYLES = { error: 'red', warning: 'yellow', note: 'cyan' } as const;

/** Writes a message to standard error. */
export function announce(label: keyof typeof LABEL_STYLES, message: string): void {
  hideProgress();
  const paint = paintFor(process.stderr);
  process.stderr.write(`${paint(['bold', LABEL_STYLES[label]], `${label}:`)} ${printable(message)}\n`);
}

export function announceDiagnostic(diagnostic: Diagnostic): void {
  const paint = paintFor(process.stderr);
  const [heading, line, caret, fix] = diagnosticLines(diagnostic).map(printable);
  const lines = [paint('bold', heading), line, paint(LABEL_STYLES[diagnostic.severity], caret), paint('cyan', fix)];
  process.stderr.write(`${lines.join('\n')}\n\n`);
}

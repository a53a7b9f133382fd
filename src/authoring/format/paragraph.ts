/** Prints the lines between two blank lines, with the signs and comments of neighbours in columns. */
import type { Cell } from './cells.ts';
import { type Line, splitBefore, textOf, WIDTH, widthOf } from './lines.ts';

/** A declaration's lines, or a line of comment. */
export type Entry = readonly Line[] | string;

/** Further than this, the eye loses the line. */
const MAX_PADDING = 40;

/** The part of a line before its column, and the part from there on. */
type Halves = readonly [string, string];

export function printParagraph(entries: readonly Entry[]): string[] {
  const declarations = entries.filter((entry) => typeof entry !== 'string');
  const texts = new Map(declarations.flat().map((line) => [line, ' '.repeat(line.indent) + textOf(line.cells)]));

  /** Aligns each run of lines that have the column. `halve` is given what a line reads so far. */
  function align(lines: readonly Line[], halve: (line: Line, text: string) => Halves | undefined, gap: string): void {
    const rows = lines.map((line) => ({ line, halves: halve(line, texts.get(line) ?? '') }));
    for (const run of splitBefore(rows, ({ halves }, index) => !halves || !rows[index - 1].halves)) {
      const padded = pad(
        run.flatMap(({ halves }) => (halves ? [halves] : [])),
        gap,
      );
      padded.forEach((text, index) => texts.set(run[index].line, text));
    }
  }

  const heads = declarations.map(([first]) => first);
  for (const family of splitBefore(heads, (line, index) => familyOf(line) !== familyOf(heads[index - 1]))) {
    align(family, (line, text) => halveAt(line, text, isDefiningSign), ' ');
    align(family, (line, text) => halveAt(line, text, ({ token }) => token.text === '=>'), ' ');
  }
  align(declarations.flat(), ({ cells }, text) => withRemark(text, cells.at(-1)?.remark), '  ');

  const print = (line: Line): string[] => [
    ...line.cells[0].notes.map((note) => ' '.repeat(line.indent) + note),
    texts.get(line) ?? '',
  ];
  return entries.flatMap((entry) => (typeof entry === 'string' ? entry : entry.flatMap(print)));
}

/** Its keyword, or nothing for a rule. */
function familyOf({ cells: [{ token }] }: Line): string {
  return token.role === 'keyword' ? token.text : '';
}

function isDefiningSign({ token }: Cell): boolean {
  return token.section === 'head' && (token.text === '<-' || token.text === '=');
}

function halveAt({ cells }: Line, text: string, isColumn: (cell: Cell) => boolean): Halves | undefined {
  const index = cells.findIndex(isColumn);
  if (index < 1) return undefined;
  const right = textOf(cells.slice(index));
  return [text.slice(0, -right.length - 1), right];
}

function withRemark(text: string, remark: string | undefined): Halves | undefined {
  return remark === undefined ? undefined : [text, remark];
}

/** A ragged column is worse than none, so there is none if it would push a row too far or past the margin. */
function pad(rows: readonly Halves[], gap: string): string[] {
  const column = rows.reduce((widest, [left]) => Math.max(widest, widthOf(left)), 0);
  const allows = ([left, right]: Halves): boolean => {
    const room = WIDTH - gap.length - widthOf(right);
    return column - widthOf(left) <= MAX_PADDING && (column <= room || widthOf(left) > room);
  };
  const aligned = rows.every(allows);
  return rows.map(([left, right]) => left + ' '.repeat(aligned ? column - widthOf(left) : 0) + gap + right);
}

/** Puts a declaration on lines: indents them, and breaks each that is too long at its loosest joints. */
import { closes, opens, type Token } from '../lexer/lexer.ts';
import { type Cell, JOINTS } from './cells.ts';

export const WIDTH = 120;
const STEP = 2;

export interface Line {
  readonly indent: number;
  readonly cells: readonly Cell[];
}

/** Where a bracket was opened, and whether it ends that line. */
type Brackets = Map<Token, { readonly indent: number; readonly endsLine: boolean }>;

export function linesOf(declaration: readonly Cell[]): Line[] {
  const lines: Line[] = [];
  const brackets: Brackets = new Map();

  function place(cells: readonly Cell[]): void {
    const indent = indentOf(cells[0], brackets);
    for (const { token } of cells) {
      if (opens(token)) brackets.set(token, { indent, endsLine: token === cells.at(-1)?.token });
    }
    const breaks = indent + widthOf(textOf(cells)) > WIDTH ? chooseBreaks(cells, brackets) : new Set();
    if (breaks.size === 0) lines.push({ indent, cells });
    else splitBefore(cells, (cell) => breaks.has(cell)).forEach(place);
  }

  splitBefore(declaration, ({ startsLine }) => startsLine).forEach(place);
  return lines;
}

export function textOf(cells: readonly Cell[]): string {
  return cells.map(({ token, spaced }, index) => (spaced && index > 0 ? ` ${token.text}` : token.text)).join('');
}

/** In columns: a combining mark takes none. */
export function widthOf(text: string): number {
  return text.replace(/\p{M}|[\udc00-\udfff]/gu, '').length;
}

export function splitBefore<Item>(items: readonly Item[], starts: (item: Item, index: number) => boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, index) => (index === 0 || starts(item, index) ? runs.push([item]) : runs.at(-1)?.push(item)));
  return runs;
}

/** What starts a clause or an item is one step in, and what continues one is two. */
function indentOf({ token, joint }: Cell, brackets: Brackets): number {
  if (token.first) return 0;
  const bracket = token.within && brackets.get(token.within);
  if (bracket && closes(token)) return bracket.indent;
  const base = bracket === undefined ? 0 : bracket.endsLine ? bracket.indent : Math.max(bracket.indent, STEP);
  const startsItem =
    joint === 'optional'
      ? bracket !== undefined || token.section === 'head'
      : joint === 'clause' || joint === 'edge' || joint === 'comma' || joint === 'alternative';
  return base + (startsItem ? STEP : 2 * STEP);
}

function chooseBreaks(cells: readonly Cell[], brackets: Brackets): Set<Cell> {
  const rankOf = ({ joint, depth }: Cell): number =>
    joint === undefined || joint === 'optional' ? Infinity : depth * JOINTS.length + JOINTS.indexOf(joint);
  const gaps = cells.slice(1);
  const rank = gaps.reduce((least, cell) => Math.min(least, rankOf(cell)), Infinity);
  if (rank === Infinity) return new Set();
  const loosest = new Set(gaps.filter((cell) => rankOf(cell) === rank));
  const [{ joint, depth, token }] = loosest;
  const siblings = gaps.filter((cell) => cell.depth === depth && cell.token.within === token.within);

  // A record has a field a line, and alternatives have a line each unless they are single words.
  if (joint === 'edge') {
    return new Set(
      siblings.filter((cell) => cell.joint === 'edge' || (cell.joint === 'comma' && token.within?.text === '{')),
    );
  }
  if (joint === 'branch' || (joint === 'alternative' && siblings.some((cell) => cell.joint === 'sequence'))) {
    return loosest;
  }
  const runs = splitBefore(cells, (cell) => loosest.has(cell));
  // A long regexp overflows whatever is done, and a last part would look lost beneath it.
  const isHopeless = runs[0].slice(1).every((cell) => rankOf(cell) === Infinity) && widthOf(textOf(runs[0])) > WIDTH;
  return isHopeless && joint === 'sequence' && runs.length === 2 ? new Set() : fill(runs, brackets);
}

/** Puts as many runs on each line as fit. */
function fill(runs: readonly Cell[][], brackets: Brackets): Set<Cell> {
  const breaks = new Set<Cell>();
  let column = indentOf(runs[0][0], brackets) - 1;
  for (const run of runs) {
    const width = widthOf(textOf(run));
    column += 1 + width;
    if (column <= WIDTH || run === runs[0]) continue;
    breaks.add(run[0]);
    column = indentOf(run[0], brackets) + width;
  }
  return breaks;
}

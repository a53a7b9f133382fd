/** Decides what may stand between the tokens of a declaration: nothing, a space or a line break. */
import { closes, opens, type Token } from '../lexer/lexer.ts';

/** The places where a line may break, loosest first. */
export const JOINTS = [
  /** Before `where`, `=>` or `priority`, and a test's claim. */
  'clause',
  /** Just inside the brackets of a record or a list. */
  'edge',
  'comma',
  'alternative',
  'branch',
  'logic',
  'operator',
  'sequence',
  /** Where a writer may break a line, but the formatter does not. */
  'optional',
] as const;

export type Joint = (typeof JOINTS)[number];

/** A token with what comes before it, and the comments that belong to it. */
export interface Cell {
  readonly token: Token;
  /** The number of brackets round the gap before it. */
  readonly depth: number;
  spaced: boolean;
  joint?: Joint;
  startsLine: boolean;
  /** The lines of comment above it. */
  readonly notes: string[];
  /** The comment after it on its line. */
  remark?: string;
}

export interface Written {
  readonly token: Token;
  readonly startsLine: boolean;
}

const INFIXES: readonly (Joint | undefined)[] = ['clause', 'alternative', 'branch', 'logic', 'operator'];
const REPETITIONS = ['?', '*', '+', '{'];
const LOOKAROUNDS = ['&', '!', '<&', '<!'];

/** Takes a declaration that parses, with the comments inside it and on its last line. */
export function cellsOf(declaration: readonly Written[]): Cell[] {
  const cells: Cell[] = [];
  let depth = 0;
  let notes: string[] = [];
  for (const [index, { token, startsLine }] of declaration.entries()) {
    const last = cells.at(-1);
    if (token.role === 'comment') {
      if (last && !startsLine) last.remark = token.text.trimEnd();
      else notes.push(token.text.trimEnd());
      continue;
    }
    if (notes.length === 0 && !last?.remark && isIdle(declaration, index)) continue;
    cells.push({ token, depth, spaced: false, startsLine, notes });
    notes = [];
    depth += Number(opens(token)) - Number(closes(token));
  }
  findJoints(cells);
  tidyBreaks(cells);
  return cells;
}

/** A comma before a closing bracket, or a leading `|` that does not start its line. */
function isIdle(declaration: readonly Written[], index: number): boolean {
  const { token, startsLine } = declaration[index];
  const next = declaration.at(index + 1)?.token;
  if (token.text === ',') return next !== undefined && closes(next) && !isBounds(token.within);
  return token.text === '|' && !startsLine && ['<-', '=', '(', ','].includes(declaration[index - 1].token.text);
}

function findJoints(cells: readonly Cell[]): void {
  /** The brackets that hold items: those of records and lists, but not of indexes and `[for …]`. */
  const collections = new Set<Token | undefined>();
  for (let index = 1; index < cells.length; index++) {
    const [before, cell, after] = [cells[index - 1], cells[index], cells.at(index + 1)];
    const { token } = cell;
    cell.spaced = isSpaced(before.token, token, cells[index - 2]?.token);
    const isIndex = !cell.spaced && endsValue(before.token);
    if (token.text === '{' ? !isBounds(token) : token.text === '[' && !isIndex && after?.token.text !== 'for') {
      collections.add(token);
    }
    cell.joint = jointBetween(before.token, token, collections.has(token.within));
  }
}

function isSpaced(before: Token, token: Token, earlier?: Token): boolean {
  if (isBounds(token.within) || [',', ':', ')', ']'].includes(token.text)) return false;
  if (token.text === '}') return before.text !== '{';
  if (before.text === '(' || before.text === '[' || before.role === 'function') return false;
  switch (token.section) {
    case 'head':
      return true;
    case 'kinds':
      return token.text !== '?';
    case 'pattern':
      return !(before.text === ':' || LOOKAROUNDS.includes(before.text) || REPETITIONS.includes(token.text));
    case 'value':
      if (token.text === '.' || before.text === '.' || before.text === '...') return false;
      if (before.text === '-') return earlier !== undefined && endsValue(earlier);
      return !(token.text === '[' && endsValue(before));
  }
}

function jointBetween(before: Token, token: Token, inCollection: boolean): Joint | undefined {
  // The outline of a file knows a regexp only on the line of the bracket or comma before it.
  if (token.role === 'regexp' || isBounds(token.within) || (opens(before) && closes(token))) return undefined;
  if (opens(before) || closes(token)) {
    return inCollection ? 'edge' : token.within?.text === '(' ? 'optional' : undefined;
  }
  if (before.text === ',') return token.section === 'head' ? 'optional' : 'comma';
  const keyword = token.role === 'keyword' ? token.text : '';
  if (['where', 'priority', 'has', 'with'].includes(keyword) || token.text === '=>') return 'clause';
  if (token.text === '|') return 'alternative';
  switch (token.section) {
    case 'head':
      if (keyword === 'is') return before.role === 'string' ? 'clause' : 'optional';
      return before.role === 'string' && token.role === 'string'
        ? 'comma'
        : before.text === '='
          ? 'optional'
          : undefined;
    case 'kinds':
      return undefined;
    case 'pattern':
      if (before.section === 'head') return 'optional';
      return isSpaced(before, token) && before.text !== '|' && before.text !== '~' ? 'sequence' : undefined;
    case 'value':
      if (keyword === 'then' || keyword === 'else') return 'branch';
      if (keyword === 'and' || keyword === 'or') return 'logic';
      if (token.role === 'operator' && endsValue(before)) return 'operator';
      return before.text === ':' && !inCollection && !opens(token) ? 'comma' : undefined;
  }
}

/** Keeps the writer's line breaks where they may stand. An operator starts the line that it joins. */
function tidyBreaks(cells: readonly Cell[]): void {
  cells.forEach((cell, index) => {
    const before = cells[index - 1];
    if (index === 0 || cell.notes.length > 0 || before.remark) {
      cell.startsLine = true;
    } else if (cell.startsLine && (cell.joint === undefined || closes(cell.token))) {
      cell.startsLine = false;
      before.startsLine ||= INFIXES.includes(before.joint) && !closes(cell.token);
    }
  });

  // A record or a list that spans lines has its brackets on lines of their own.
  const open: { index: number; lines: number }[] = [];
  let lines = 0;
  cells.forEach((cell, index) => {
    if (cell.startsLine) lines++;
    if (opens(cell.token)) open.push({ index, lines });
    const opener = closes(cell.token) ? open.pop() : undefined;
    if (opener === undefined) return;
    const inner = cells[opener.index + 1];
    inner.startsLine ||= inner.joint === 'edge' && lines > opener.lines;
    cell.startsLine ||= inner.startsLine && cell.joint !== undefined;
  });
}

/** The `{` of `a{2,4}`. */
function isBounds(bracket: Token | undefined): boolean {
  return bracket?.text === '{' && bracket.section === 'pattern';
}

function endsValue({ role, text, section }: Token): boolean {
  if (section !== 'value' || role === 'operator') return false;
  if (role === 'keyword') return text === 'true' || text === 'false' || text === 'headword';
  return role !== 'punctuation' || closes({ text });
}

/** Reads a document's clues off the chart. */
import type { Document } from '../document.ts';
import type { Engine } from '../match/engine.ts';
import type { Matcher } from '../match/matcher.ts';
import { type Fields, isList, isRecord } from '../value/operators.ts';
import type { Clue, ClueType } from './clues.ts';

/** These are events in the text, so two that say the same in different places are not equal. */
const POSITIONAL: ReadonlySet<ClueType> = new Set(['entry', 'scope', 'toponym', 'passage']);

/** The clues in text order, each once, as their scopes date, redirect or mute them. The scopes are among them. */
export function readClues(matcher: Matcher, document: Document): Clue[] {
  return matcher.match(document.text, document, cluesIn);
}

/** The same, of the text whose chart an engine holds. */
export function cluesIn(engine: Engine): Clue[] {
  const clues = cluePhrases(engine).flatMap((phrase) => cluesOf(engine, phrase));
  return distinct(
    applyScopes(clues.sort((a, b) => a.start - b.start || b.end - a.end || scopeFirst(b) - scopeFirst(a))),
  );
}

const scopeFirst = (clue: Clue): number => Number(clue.type === 'scope');

/** The clues in the final phrases' trees, those that lost only to clues of other types, and every scope. */
export function cluePhrases(engine: Engine): number[] {
  const { chart, tables, tokens, selector, derivations } = engine;
  const typeOf = (phrase: number): ClueType | undefined => tables.types[chart.type(phrase)].clue?.type;
  const read: number[] = [];
  /** By token: a bit for each type of clue that has been read over it. All are set under a final phrase that is no clue. */
  const claims = new Int32Array(tokens.count);
  const bits = new Map<ClueType, number>();
  const bitOf = (type: ClueType): number => bits.get(type) ?? (bits.set(type, 1 << bits.size), bitOf(type));
  const claimsOn = (phrase: number): number => {
    let all = 0;
    for (let token = chart.start(phrase); token < chart.end(phrase); token++) all |= claims[token];
    return all;
  };

  function take(phrase: number): void {
    const type = typeOf(phrase);
    if (type !== undefined && type !== 'scope') {
      read.push(phrase);
      for (let token = chart.start(phrase), bit = bitOf(type); token < chart.end(phrase); token++) claims[token] |= bit;
    }
    engine.descend(phrase);
    for (const child of derivations.children(phrase)) take(child);
    engine.ascend();
  }

  for (const final of selector.finals()) {
    take(final);
    if (typeOf(final) === undefined) claims.fill(~0, chart.start(final), chart.end(final));
  }
  const isUnclaimed = (phrase: number): boolean => {
    const type = typeOf(phrase);
    return type !== undefined && (claimsOn(phrase) & bitOf(type)) === 0;
  };
  const losers: number[] = [];
  for (const phrase of chart.all()) {
    if (typeOf(phrase) === 'scope') read.push(phrase);
    else if (isUnclaimed(phrase)) losers.push(phrase);
  }
  for (const loser of losers.sort((a, b) => selector.compare(a, b))) if (isUnclaimed(loser)) take(loser);
  return read;
}

/** One clue for each record of the phrase's value that has the fields its type requires. */
function cluesOf(engine: Engine, phrase: number): Clue[] {
  const { chart, tables, reader } = engine;
  const { clue } = tables.types[chart.type(phrase)];
  const value = reader.value(phrase);
  if (clue === undefined || value === undefined) return [];
  const [start, end, rule] = [
    engine.startOffset(phrase),
    engine.endOffset(phrase),
    tables.rules[chart.rule(phrase)].origin,
  ];
  return (isList(value) ? value : [value])
    .map((item): Fields => (isRecord(item) ? item : {}))
    .filter((fields) => clue.required.every((name) => Object.hasOwn(fields, name)))
    .map((fields) => Object.assign({ type: clue.type }, fields, { type: clue.type, start, end, rule }) as Clue);
}

function applyScopes(clues: readonly Clue[]): Clue[] {
  /** The scopes that have begun and may not have ended, outermost first. */
  let open: Clue<'scope'>[] = [];
  return clues.flatMap((clue): Clue[] => {
    if (open.length > 0) open = open.filter(({ end }) => end > clue.start);
    const around = open.filter(({ end }) => end >= clue.end);
    if (clue.type === 'scope') {
      const nearest = around.at(-1);
      if (nearest && meaning(nearest) === meaning(clue)) return [];
      open.push(clue);
    }
    if (clue.type === 'scope' || around.length === 0) return [clue];
    if (around.some(({ ignore }) => ignore)) return [];
    const year = clue.year ?? around.findLast((scope) => scope.year !== undefined)?.year;
    const subject = clue.subject ?? around.findLast((scope) => scope.subject !== undefined)?.subject;
    return [{ ...clue, ...(year !== undefined && { year }), ...(subject !== undefined && { subject }) }];
  });
}

/** What a clue says, apart from where and by which rule. */
function meaning(clue: Clue): string {
  const names = Object.keys(clue).filter((name) => name !== 'start' && name !== 'end' && name !== 'rule');
  return JSON.stringify(names.sort().map((name) => [name, clue[name as keyof Clue]]));
}

/** Equal clues count once in each sub-entry. */
function distinct(clues: readonly Clue[]): Clue[] {
  const seen = new Set<string>();
  let part = 0;
  return clues.filter((clue, i) => {
    if (clue.type === 'entry') part = clue.start;
    const hasSpanOf = (other?: Clue): boolean => other?.start === clue.start && other.end === clue.end;
    if (POSITIONAL.has(clue.type) && !hasSpanOf(clues[i - 1]) && !hasSpanOf(clues[i + 1])) return true;
    const key = `${POSITIONAL.has(clue.type) ? `${clue.start}-${clue.end}` : part} ${meaning(clue)}`;
    return !seen.has(key) && seen.add(key);
  });
}

/** Reads a document's clues off the chart. */
import { append } from '../../base/multimap.ts';
import { type Document, inTextOrder } from '../document.ts';
import type { Engine } from '../match/engine.ts';
import type { Matcher } from '../match/matcher.ts';
import type { Value } from '../match/phrase.ts';
import { equal, type Fields, isList, isRecord } from '../value/operators.ts';
import { cluePhrases } from './clue-phrases.ts';
import type { Clue, ClueType } from './clues.ts';

/** A clue before it is one object. */
interface Found {
  readonly type: ClueType;
  readonly start: number;
  readonly end: number;
  readonly rule: string;
  fields: Fields;
}

/** These are events in the text, so two that say the same in different places are not equal. */
const POSITIONAL: ReadonlySet<ClueType> = new Set(['entry', 'scope', 'toponym', 'passage']);

/** The clues in text order, each once, as their scopes date, redirect or mute them. The scopes are among them. */
export function readClues(matcher: Matcher, document: Document): Clue[] {
  return matcher.match(document.text, document, cluesIn);
}

/** The same, of the text whose chart an engine holds. */
export function cluesIn(engine: Engine): Clue[] {
  const found: Found[] = [];
  for (const phrase of cluePhrases(engine)) gather(engine, phrase, found);
  found.sort((a, b) => inTextOrder(a, b) || Number(b.type === 'scope') - Number(a.type === 'scope'));
  return distinct(applyScopes(found)).map(asClue);
}

/** One clue for each record of the phrase's value that has the fields its type requires. */
function gather(engine: Engine, phrase: number, found: Found[]): void {
  const { chart, tables, reader } = engine;
  const { clue } = tables.types[chart.type(phrase)];
  const value = reader.value(phrase);
  if (clue === undefined || value === undefined) return;
  const { origin } = tables.rules[chart.rule(phrase)];
  const { start, end } = engine.span(phrase);
  for (const item of isList(value) ? value : [value]) {
    const fields = isRecord(item) ? item : {};
    if (!clue.required.every((name) => Object.hasOwn(fields, name))) continue;
    found.push({ type: clue.type, start, end, rule: origin, fields });
  }
}

function applyScopes(clues: readonly Found[]): Found[] {
  /** The scopes that have begun and may not have ended, outermost first. */
  let open: Found[] = [];
  return clues.filter((clue) => {
    if (open.length > 0) open = open.filter(({ end }) => end > clue.start);
    const around = open.length === 0 ? open : open.filter(({ end }) => end >= clue.end);
    if (clue.type === 'scope') return !equal(around.at(-1)?.fields, clue.fields) && open.push(clue) > 0;
    if (around.some(({ fields }) => fields.ignore)) return false;
    for (const { fields } of around.toReversed()) {
      for (const name of ['year', 'subject']) {
        if (name in fields && !(name in clue.fields)) clue.fields = { ...clue.fields, [name]: fields[name] };
      }
    }
    return true;
  });
}

/** Equal clues count once in each sub-entry. */
function distinct(clues: readonly Found[]): Found[] {
  const seen = new Map<number, Found[]>();
  let part = 0;
  return clues.filter((clue) => {
    if (clue.type === 'entry' && clue.start > part) {
      part = clue.start;
      seen.clear();
    }
    const positional = POSITIONAL.has(clue.type);
    const key = positional ? clue.start : hashOf(clue.fields);
    const isEqual = (other: Found): boolean =>
      other.type === clue.type && (!positional || other.end === clue.end) && equal(other.fields, clue.fields);
    if (seen.get(key)?.some(isEqual)) return false;
    append(seen, key, clue);
    return true;
  });
}

/** The same for equal values, whatever the order of their fields. */
function hashOf(value: Value): number {
  let hash = 0;
  if (typeof value === 'object') for (const item of Object.values(value)) hash = (hash + hashOf(item)) | 0;
  else if (typeof value !== 'string') hash = Math.imul(1000 * Number(value), 0x9e3779b1);
  else for (let index = 0; index < value.length; index++) hash = Math.imul(hash ^ value.charCodeAt(index), 0x01000193);
  return hash;
}

function asClue({ type, start, end, rule, fields }: Found): Clue {
  const clue: Record<string, Value> = Object.assign({ type }, fields);
  clue.type = type;
  clue.start = start;
  clue.end = end;
  clue.rule = rule;
  return clue as unknown as Clue;
}

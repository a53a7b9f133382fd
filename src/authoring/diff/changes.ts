/** What an edit of the rules changed in one document. In each change, a side that is absent had nothing. */
import { isDeepStrictEqual } from 'node:util';
import { rounded } from '../../base/statistics.ts';
import type { LocatedEntry, LocatedPlace } from '../../geoparse/locate/located.ts';
import { inTextOrder } from '../../runtime/document.ts';
import type { Phrase, Span, Value } from '../../runtime/index.ts';
import { distanceKm, type Point, pointOf } from '../../runtime/spatial/sphere.ts';

export interface Change<Side> {
  readonly before?: Side;
  readonly after?: Side;
}

/** The sides are its values. */
export interface PhraseChange extends Span, Change<Value | null> {
  readonly type: string;
  readonly text: string;
}

export interface FieldChange extends Change<Value> {
  readonly field: string;
  /** Which sub-entry, from 1, if there are several. */
  readonly part?: number;
}

export interface PointChange extends Change<Point> {
  /** How far it moved, if it has both sides. */
  readonly km?: number;
  readonly part?: number;
}

/** Of the final phrases and all inside them, in text order and outermost first. A phrase is its type and span. */
export function phraseChanges(text: string, before: readonly Phrase[], after: readonly Phrase[]): PhraseChange[] {
  const changes = new Map<string, PhraseChange>();
  function note(phrases: readonly Phrase[], side: keyof Change<Value>): void {
    for (const { type, start, end, value, children } of phrases) {
      const key = `${start} ${end} ${type}`;
      changes.set(key, { type, start, end, text: text.slice(start, end), ...changes.get(key), [side]: value });
      note(children, side);
    }
  }
  // Nearly every tree is the same on both sides, and comparing it whole is far quicker than noting its phrases.
  const unlike = (phrases: readonly Phrase[], others: readonly Phrase[]): Phrase[] => {
    const byStart = new Map(others.map((other) => [other.start, other]));
    return phrases.filter((phrase) => !isSameTree(phrase, byStart.get(phrase.start)));
  };
  note(unlike(before, after), 'before');
  note(unlike(after, before), 'after');
  return [...changes.values()].filter(differs).sort(inTextOrder);
}

function isSameTree(a: Phrase, b: Phrase | undefined): boolean {
  if (a.type !== b?.type || a.start !== b.start || a.end !== b.end || a.children.length !== b.children.length) {
    return false;
  }
  return isSame(a.value, b.value) && a.children.every((child, index) => isSameTree(child, b.children[index]));
}

/** The order of a record's fields is no difference, but it seldom changes, and the texts are quicker to compare. */
export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b) || isDeepStrictEqual(a, b);

const differs = ({ before, after }: Change<unknown>): boolean => !isSame(before, after);

/** Moves of less than `minKm` are left out. */
export function placeChanges(
  before: LocatedEntry,
  after: LocatedEntry,
  minKm: number,
): { fields: FieldChange[]; points: PointChange[] } {
  const pairs = pairParts(before.parts ?? [before], after.parts ?? [after]);
  const partOf = (index: number): { part?: number } => (pairs.length > 1 ? { part: index + 1 } : {});
  return {
    fields: pairs.flatMap((pair, index) => fieldChanges(pair).map((change) => ({ ...partOf(index), ...change }))),
    points: pairs.flatMap((pair, index) =>
      pointChanges(pair, minKm).map((change) => ({ ...partOf(index), ...change })),
    ),
  };
}

/** The first parts go together, and later ones if they start at the same place: a new sub-entry shifts no others. */
function pairParts(before: readonly LocatedPlace[], after: readonly LocatedPlace[]): Change<LocatedPlace>[] {
  const [old, fresh] = [before, after].map(
    (parts) => new Map(parts.map((part, index) => [index === 0 ? 0 : part.start, part])),
  );
  const starts = [...new Set([...old.keys(), ...fresh.keys()])].sort((a, b) => a - b);
  return starts.map((start) => ({ before: old.get(start), after: fresh.get(start) }));
}

function fieldChanges({ before, after }: Change<LocatedPlace>): FieldChange[] {
  const [old, fresh] = [before, after].map((part) => new Map(Object.entries(part?.fields ?? {})));
  return [...new Set([...old.keys(), ...fresh.keys()])]
    .map((field) => ({ field, before: old.get(field), after: fresh.get(field) }))
    .filter(differs);
}

function pointChanges(parts: Change<LocatedPlace>, minKm: number): PointChange[] {
  const [before, after] = [parts.before, parts.after].map((part) => part && pointOf(part));
  if (!before || !after) return before || after ? [{ before, after }] : [];
  const km = distanceKm(before, after);
  return km > 0 && km >= minKm ? [{ before, after, km: rounded(km, 3) }] : [];
}

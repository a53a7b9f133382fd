import { distinctBy } from '../../base/multimap.ts';
import { rounded } from '../../base/statistics.ts';
import type { Circle, Place } from '../../gazetteer/index.ts';
import type { Anchor } from './located.ts';

/** A place or a unit that a name may mean. Its point is a unit's seat. */
export interface Candidate extends Omit<Anchor, 'probability'> {
  /** Absent for a unit. */
  readonly place?: Place;
  /** From 0 to 1: how much likelier it is than a place whose name is alike by chance. 1 is the very same name. */
  readonly likeness: number;
  /** How often such a place is named, against a village. */
  readonly prominence: number;
  /** How much likelier it is to be meant because of who lists it. */
  readonly trust: number;
  /** How far its point may be from where a distance to it ends. */
  readonly extentKm: number;
  readonly area?: Circle;
}

/** How many of a clue's candidates the output lists. */
export const MOST_ANCHORS = 5;

export function anchorOf({ id, name, source, lat, lon, match }: Candidate, probability: number): Anchor {
  return { id, name, source, lat, lon, match, probability: rounded(probability, 3) };
}

/** The first of each. */
export function distinct(candidates: readonly Candidate[]): Candidate[] {
  return distinctBy(candidates, ({ id }) => id);
}

import type { Job } from '../formats/result.ts';
import type { Pack } from './pack.ts';

const SPATIAL_CLUES = ['within', 'near', 'offset', 'between', 'along', 'coordinates'];

/** Rules that find mentions are for running text; those that find only clues are for a dictionary. */
export function jobOf({ tables: { rules, types } }: Pack): Job {
  const clues = new Set<string | undefined>(rules.map(({ type }) => types[type].clue?.type));
  return clues.has('toponym') ? 'geoparse' : SPATIAL_CLUES.some((clue) => clues.has(clue)) ? 'locate' : 'parse';
}

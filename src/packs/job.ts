/** What a pack is for, as far as its rules tell. */
import type { Job } from '../formats/result.ts';
import { type ClueType, isSpatial } from '../runtime/spatial/clues.ts';
import type { Pack } from './pack.ts';

/** Rules that find mentions are for running text; those that find only spatial clues are for a dictionary. */
export function jobOf(pack: Pack): Job {
  const clues = cluesMadeBy(pack);
  if (clues.some(({ type }) => type === 'toponym')) return 'geoparse';
  return clues.some(isSpatial) ? 'locate' : 'parse';
}

/** Whether `locate` has anything to say of a dictionary's entries, if only their fields. */
export function describesPlaces(pack: Pack): boolean {
  return cluesMadeBy(pack).length > 0 && jobOf(pack) !== 'geoparse';
}

function cluesMadeBy({ tables: { rules, types } }: Pack): { readonly type: ClueType }[] {
  return rules.flatMap(({ type }) => types[type].clue ?? []);
}

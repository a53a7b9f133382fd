/** Matches the places of a gold file to sites. */
import { fold } from '../../gazetteer/names/fold.ts';
import type { GoldPlace } from '../../geoparse/geocode/evaluate/truths.ts';
import type { Answer } from '../../geoparse/locate/evaluate/gold.ts';
import type { Gold } from '../model.ts';

/** Gold is about an entry's first sub-entry, as the entry's line of output is. */
export function goldById(answers: ReadonlyMap<string, Answer>): Gold {
  return ({ occurrences: [{ document, start }] }, documents) =>
    start === 0 ? answers.get(documents[document].id.normalize())?.point : undefined;
}

/** By a place's name, or else by any of its spellings. */
export function goldByName(places: readonly GoldPlace[]): Gold {
  const points = new Map(places.map(({ name, lat, lon }) => [fold(name), { lat, lon }]));
  return ({ name, occurrences }, documents) => {
    const spellings = occurrences.map(({ document, start, end }) => documents[document].text.slice(start, end));
    return [name, ...new Set(spellings)].map((spelling) => points.get(fold(spelling))).find(Boolean);
  };
}

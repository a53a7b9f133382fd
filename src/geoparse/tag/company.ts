/** A town that lies among the places named round it is likely to be meant, though no word says so. */
import type { Place } from '../../gazetteer/index.ts';
import { distanceKm } from '../../runtime/spatial/sphere.ts';
import type { Occurrence } from './words.ts';

/** On each side, in one document. */
const PLACES_BESIDE = 3;
const NEAR_KM = 120;
/** Near any place there is a hamlet called after most things and people. */
const LEAST_POPULATION = 1000;

/**
 * The folded names of the doubtful that have a town near a sure place which is named beside them.
 * `sure` gives the likeliest place of each sure name, and `doubtful` all the places of each doubtful one.
 */
export function inCompany(
  occurrences: readonly (readonly Occurrence[])[],
  sure: ReadonlyMap<string, Place>,
  doubtful: (key: string) => readonly Place[] | undefined,
): Set<string> {
  const found = new Set<string>();
  for (const names of occurrences) {
    const places = names.flatMap(({ key }) => sure.get(key) ?? []);
    let passed = 0;
    for (const { key } of names) {
      if (sure.has(key)) passed++;
      const towns = doubtful(key);
      if (!towns || found.has(key)) continue;
      const beside = places.slice(Math.max(0, passed - PLACES_BESIDE), passed + PLACES_BESIDE);
      if (towns.some((town) => beside.some((place) => isTownNear(town, place)))) found.add(key);
    }
  }
  return found;
}

function isTownNear(town: Place, place: Place): boolean {
  return town.population >= LEAST_POPULATION && distanceKm(town, place) <= NEAR_KM;
}

/** Sources overlap, and list one place twice. */
import { distanceKm, KM_PER_DEGREE } from '../runtime/spatial/sphere.ts';
import { fold } from './names/fold.ts';
import { type Place, PRIORITY } from './place.ts';

/** Two sources' points for one village are often 2 km apart; two villages of one name are seldom so close. */
const SAME_PLACE_KM = 2.5;
/** Codes that say no more than the feature class does. */
const VAGUE_CODES = ['', 'PPL'];

/** Whether two records are of one place. Two rows of a user's own list never are: the user told them apart. */
function areOnePlace(a: Place, b: Place): boolean {
  if (a.featureClass !== b.featureClass || a.lines || b.lines) return false;
  if (a.source === b.source && a.priority >= PRIORITY.own) return false;
  const isArea = a.extentKm > 0 || b.extentKm > 0;
  if (isArea && a.featureCode !== b.featureCode) return false;
  const km = Math.max(SAME_PLACE_KM, a.extentKm, b.extentKm);
  if (Math.abs(a.lat - b.lat) * KM_PER_DEGREE > km || distanceKm(a, b) > km) return false;
  return isCalled(a, b.name) || isCalled(b, a.name);
}

export function isCalled(place: Place, name: string): boolean {
  const folded = fold(name);
  return fold(place.name) === folded || place.otherNames.some((other) => fold(other) === folded);
}

/** The more trusted record, with what only the other knows. */
function merge(a: Place, b: Place): Place {
  if (a === b) return a;
  const [kept, other] = (b.priority - a.priority || b.population - a.population) > 0 ? [b, a] : [a, b];
  const known = new Set(kept.otherNames).add(kept.name);
  const newNames = [other.name, ...other.otherNames].filter((name) => !known.has(name));
  // A radius holds an area only from the centre that it was measured from.
  const { lat, lon } = kept.extentKm === 0 && other.extentKm > 0 && kept.priority < PRIORITY.own ? other : kept;
  return {
    ...kept,
    lat,
    lon,
    otherNames: kept.otherNames.concat(newNames),
    featureCode: VAGUE_CODES.includes(kept.featureCode) ? other.featureCode || kept.featureCode : kept.featureCode,
    country: kept.country || other.country,
    population: kept.population || other.population,
    extentKm: kept.extentKm || other.extentKm,
  };
}

/** Keeps the first finding of each place, with all its records merged. Records meet by id, or by the name found. */
export function mergeDuplicates<T extends { readonly place: Place; readonly name: string }>(
  findings: readonly T[],
): T[] {
  const kept: T[] = [];
  /** A record is found once for each of its names that matches. */
  const merged = new Set<Place>();
  const byId = new Map<string, number>();
  const byName = new Map<string, number[]>();
  for (const finding of findings) {
    const { place } = finding;
    const name = fold(finding.name);
    const namesakes = byName.get(name) ?? [];
    const at = byId.get(place.id) ?? namesakes.find((other) => areOnePlace(kept[other].place, place)) ?? kept.length;
    if (at === kept.length) kept.push(finding);
    else if (!merged.has(place)) kept[at] = { ...kept[at], place: merge(kept[at].place, place) };
    merged.add(place);
    byId.set(place.id, at);
    namesakes.push(at);
    byName.set(name, namesakes);
  }
  return kept;
}

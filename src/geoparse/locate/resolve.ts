/** Finds the anchors' candidates from coarse to fine: the nearer the place is known, the looser a name may match. */
import type { Circle, SearchOptions } from '../../gazetteer/index.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import { reachOf } from '../../runtime/spatial/kernels.ts';
import { modesOf, radiusHolding } from '../../runtime/spatial/modes.ts';
import { MOST_FACTORS, Posterior } from '../../runtime/spatial/posterior.ts';
import type { Atlas } from './atlas.ts';
import type { Candidate } from './candidate.ts';
import { type Evidence, evidenceOf, statedKm } from './evidence.ts';
import type { Reference, Statement } from './statements.ts';

/** In a wider circle, some name is a letter off any other. */
const WIDEST_FUZZY_KM = 110;
/** Wider bounds are narrowed by the other clues first. */
const WIDEST_BOUNDS_KM = 250;
/** Scores of names: the least that counts in the bounds and outside them, and one that ends the search. */
const SCORE = { inside: 0.5, outside: 0.9, enough: 0.85 };
/** A candidate with less likeness is probably there by chance. */
const FOUND = 0.15;
/** A unit's places lie within this many of its radii. */
const UNIT_REACH = 1.25;
/** An anchor that is nearer than this names the neighbourhood. */
const CLOSE_KM = 15;
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 4;

/** The evidence of those statements that have any. `since` is where the part starts. */
export function resolve(statements: readonly Statement[], atlas: Atlas, since: number): Evidence[] {
  const heard = statements.slice(0, MOST_FACTORS);
  const named = heard.filter(({ references }) => references.some(({ isUnit }) => !isUnit));
  const weigh = (some: readonly Statement[], bounds: readonly Circle[]): Evidence[] =>
    some.map((each) => evidenceOf(each, atlas, bounds, since)).filter(({ kernels }) => kernels.length > 0);

  let bounds = narrowest(
    weigh(
      heard.filter((each) => !named.includes(each) && each.clue.type !== 'offset'),
      [],
    ),
  );
  if (bounds.length === 0 || bounds[0].radiusKm > WIDEST_BOUNDS_KM) {
    for (const statement of named) searchWidely(statement, atlas, SCORE.inside);
    const evidence = weigh(heard, bounds);
    if (evidence.length === 0 || named.length === 0) return evidence;
    bounds = [likelyCircle(new Posterior(evidence))];
  }
  for (const statement of named) searchIn(bounds, statement, atlas);
  addSeats(heard.flatMap(({ references }) => references));

  // If none of the neighbourhood is in the unit, the unit may be the wrong one.
  const close = named.filter((each) => (statedKm(each) ?? each.nearKm) < CLOSE_KM && each.clue.type !== 'along');
  if (close.length > 1 && !close.some(({ references }) => isFound(references[0].candidates))) {
    for (const statement of close) searchWidely(statement, atlas, SCORE.outside);
  }
  return weigh(heard, bounds);
}

/** Round the likeliest mode, with nearly all the probability. */
export function likelyCircle(posterior: Posterior, mode = modesOf(posterior)[0]): Circle {
  return { lat: mode.lat, lon: mode.lon, radiusKm: radiusHolding(0.95, mode, posterior.cells) };
}

/** The places called so in some circles. */
export function candidatesIn(
  circles: readonly Circle[],
  name: string,
  options: SearchOptions,
  atlas: Atlas,
): Candidate[] {
  const found = circles.flatMap((within) => {
    const tier = within.radiusKm <= WIDEST_FUZZY_KM ? 'fuzzy' : 'variant';
    return atlas.search(name, { ...options, tier, within, least: SCORE.inside, enough: SCORE.enough });
  });
  return circles.length > 1 ? distinct(found) : found;
}

/** Where the most exact of these puts the place. */
function narrowest(evidence: readonly Evidence[]): Circle[] {
  const all = evidence.map(({ kernels }) =>
    kernels.map((kernel) =>
      kernel.shape === 'area'
        ? { lat: kernel.lat, lon: kernel.lon, radiusKm: kernel.km * UNIT_REACH }
        : reachOf(kernel),
    ),
  );
  const levels = evidence.map(({ statement: { clue } }) => (clue.type === 'within' ? clue.level : clue.type));
  const best = all.reduce((least, each, at) => (each[0].radiusKm < all[least][0].radiusKm ? at : least), 0);
  // An entry may name a former unit besides its own, and either may be the smaller.
  return all.filter((_, at) => levels[at] === levels[best]).flat();
}

function searchIn(bounds: readonly Circle[], statement: Statement, atlas: Atlas): void {
  const km = statedKm(statement);
  const further = km === undefined ? (statement.references.length > 1 ? 8 : 2) * statement.nearKm : 1.1 * km;
  const circles = bounds.map(({ lat, lon, radiusKm }) => ({ lat, lon, radiusKm: radiusKm + further }));
  for (const reference of statement.references) {
    if (!reference.isUnit) add(reference, candidatesIn(circles, reference.name, { classes: reference.classes }, atlas));
  }
}

function searchWidely({ references }: Statement, atlas: Atlas, least: number): void {
  for (const reference of references) {
    if (!reference.isUnit)
      add(reference, atlas.search(reference.name, { classes: reference.classes, least, enough: SCORE.enough }));
  }
}

/** A unit is named after its seat as the text calls it, which no gazetteer may know any more. */
function addSeats(references: readonly Reference[]): void {
  for (const unit of references.filter(({ isUnit }) => isUnit)) {
    const [seat] = unit.candidates;
    for (const reference of references) {
      if (reference.isUnit || reference.classes !== 'P' || isFound(reference.candidates)) continue;
      const name = fold(reference.name);
      const stem = name.slice(0, Math.max(SHORTEST_STEM, name.length - LONGEST_ENDING));
      if (stem.length < SHORTEST_STEM || !fold(unit.name).startsWith(stem)) continue;
      add(reference, [{ ...seat, area: undefined }]);
    }
  }
}

function add(reference: Reference, found: readonly Candidate[]): void {
  reference.candidates = distinct([...reference.candidates, ...found]);
}

function isFound(candidates: readonly Candidate[]): boolean {
  return candidates.some(({ likeness }) => likeness >= FOUND);
}

/** The first of each. */
export function distinct(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string>();
  return candidates.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** Finds the anchors' candidates from coarse to fine: the nearer the place is known, the looser a name may match. */
import type { Circle } from '../../gazetteer/index.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import { modesOf, radiusHolding } from '../../runtime/spatial/modes.ts';
import { Posterior } from '../../runtime/spatial/posterior.ts';
import type { Atlas } from './atlas.ts';
import { type Candidate, distinct } from './candidate.ts';
import { choicesOf, type Evidence, evidenceOf } from './evidence.ts';
import { kernelsOf } from './shapes.ts';
import { type Reference, statedKm, type Statement } from './statements.ts';

/** Wider bounds are narrowed by the other clues first. */
const WIDEST_BOUNDS_KM = 250;
/** A unit's places may lie a radius beyond its circle, but no further than this. */
const BEYOND_UNIT_KM = 50;
const FUZZY_SHARE = 0.55;
/** Printed coordinates may be this many times further off than is usual. */
const COORDINATES_REACH = 12;
/** A candidate with less likeness is probably there by chance. */
const FOUND = 0.15;
/** Only a name with this score can overrule a unit, and one with this likeness inside the unit confirms it. */
const SURE_LIKENESS = 0.35;
const SURE_SCORE = 0.9;
/** An anchor that is nearer than this names the neighbourhood. */
const CLOSE_KM = 15;
/** What a seat's name shares with its unit's, in letters, and how many more it may have. */
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 4;

/** Fills in the statements' candidates, and gives the evidence of those that have any. */
export function resolve(statements: readonly Statement[], atlas: Atlas): Evidence[] {
  const named = statements.filter(({ references }) => references.some(({ isUnit }) => !isUnit));
  const weigh = (bounds: readonly Circle[]): Evidence[] =>
    statements.map((each) => evidenceOf(each, atlas, bounds)).filter(({ kernels }) => kernels.length > 0);

  let bounds = boundsOf(statements, atlas);
  if (named.length > 0 && (bounds.length === 0 || bounds[0].radiusKm > WIDEST_BOUNDS_KM)) {
    for (const statement of named) search(statement, ({ name, classes }) => atlas.searchWidely(name, { classes }));
    const evidence = weigh(bounds);
    if (evidence.length === 0) return evidence;
    const posterior = new Posterior(evidence);
    const [mode] = modesOf(posterior);
    bounds = [{ lat: mode.lat, lon: mode.lon, radiusKm: radiusHolding(0.95, mode, posterior.cells) }];
  }
  for (const statement of named) {
    const furtherKm = reachKm(statement);
    const circles = bounds.map(({ lat, lon, radiusKm }) => ({
      lat,
      lon,
      radiusKm: radiusKm + furtherKm,
      fuzzyKm: FUZZY_SHARE * (radiusKm + furtherKm),
    }));
    search(statement, ({ name, classes }) => atlas.searchIn(circles, name, { classes }));
  }
  addSeats(statements.flatMap(({ references }) => references));

  // If none of the neighbourhood is in the unit, the unit may be the wrong one.
  const close = named.filter((each) => (statedKm(each) ?? each.nearKm) < CLOSE_KM && each.clue.type !== 'along');
  if (close.length > 1 && !close.some(({ references }) => isFound(references[0], SURE_LIKENESS))) {
    for (const statement of close) {
      search(statement, ({ name, classes }) => atlas.searchWidely(name, { classes, least: SURE_SCORE }));
    }
  }
  return weigh(bounds);
}

/** Where the smallest unit, or printed coordinates, put the place. There may be several units of its name or level. */
function boundsOf(statements: readonly Statement[], atlas: Atlas): Circle[] {
  const byLevel = new Map<string, Circle[]>();
  for (const statement of statements) {
    const { clue, references } = statement;
    if (clue.type !== 'coordinates' && !(clue.type === 'within' && references[0].isUnit)) continue;
    const circles = choicesOf(statement)
      .flatMap((choice) => kernelsOf(statement, choice, atlas, []))
      .flatMap((kernel) => {
        const { km } = kernel;
        const radiusKm = kernel.shape === 'area' ? km + Math.min(km, BEYOND_UNIT_KM) : km * COORDINATES_REACH;
        return kernel.shape === 'line' ? [] : { lat: kernel.lat, lon: kernel.lon, radiusKm };
      });
    const level = clue.type === 'within' ? clue.level : clue.type;
    if (circles.length > 0) byLevel.set(level, [...(byLevel.get(level) ?? []), ...circles]);
  }
  return [...byLevel.values()].sort(([a], [b]) => a.radiusKm - b.radiusKm).at(0) ?? [];
}

/** How far from the place its anchors may be. */
function reachKm(statement: Statement): number {
  const km = statedKm(statement);
  return km === undefined ? (statement.references.length > 1 ? 8 : 2) * statement.nearKm : 1.1 * km;
}

function search({ references }: Statement, find: (reference: Reference) => readonly Candidate[]): void {
  for (const reference of references) if (!reference.isUnit) add(reference, find(reference));
}

/** A unit is named after its seat as the text calls it, which no gazetteer may know any more. */
function addSeats(references: readonly Reference[]): void {
  for (const reference of references) {
    if (reference.isUnit || reference.classes !== 'P' || isFound(reference)) continue;
    const name = fold(reference.name);
    const stem = name.slice(0, Math.max(SHORTEST_STEM, name.length - LONGEST_ENDING));
    const unit = references.find((each) => each.isUnit && fold(each.name).startsWith(stem));
    if (unit && stem.length >= SHORTEST_STEM) add(reference, [{ ...unit.candidates[0], area: undefined }]);
  }
}

function add(reference: Reference, found: readonly Candidate[]): void {
  reference.candidates = reference.candidates.length === 0 ? found : distinct([...reference.candidates, ...found]);
}

function isFound({ candidates }: Reference, least = FOUND): boolean {
  return candidates.some(({ likeness }) => likeness >= least);
}

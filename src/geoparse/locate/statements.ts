/** Reads a part's spatial clues as statements about anchors, one for each anchor. */
import { fold } from '../../gazetteer/names/fold.ts';
import { isSpatial, type PlaceReference, type SpatialClue } from '../../runtime/spatial/clues.ts';
import { MOST_FACTORS } from '../../runtime/spatial/posterior.ts';
import type { Atlas } from './atlas.ts';
import type { Candidate } from './candidate.ts';
import { isInitial, type Part } from './parts.ts';
import type { Nearness } from './settings.ts';

/** An anchor as the text names it. The pack's units are known at once; other candidates are searched for. */
export interface Reference {
  readonly name: string;
  readonly classes: string;
  readonly isUnit: boolean;
  candidates: readonly Candidate[];
}

export interface Statement {
  /** The most telling of the clues on its anchor. */
  clue: SpatialClue;
  /** The others. They are no independent evidence: "commune and parish X" is right or wrong as one. */
  readonly repeats: SpatialClue[];
  /** Two for `between`, none for `coordinates`. */
  readonly references: readonly Reference[];
  /** The median distance to the anchor, for a clue that states none. */
  nearKm: number;
  /** How many characters into its part it stands. */
  readonly position: number;
  /** Its part names a unit no larger than a district. */
  readonly hasUnit: boolean;
  /** An earlier clue puts the place in another unit of this level. */
  readonly isSecond: boolean;
}

const DEFAULTS = { nearKm: 5, levelKm: 30, classes: 'P', areaClasses: 'PAL', lineClasses: 'HR' };

/** A history of a town may name hundreds of places, and the first few place it. */
const MOST_CLUES = 4 * MOST_FACTORS;
/** A larger unit, such as a province, says nothing of the size of its parishes. */
const WIDEST_DISTRICT_KM = 160;
const SHORTEST_STEM = 5;
const LONGEST_CASE_ENDING = 2;

/** A stated distance; the rules may have made nonsense of a garbled one. */
export function statedKm({ clue }: Statement): number | undefined {
  return clue.type === 'offset' && clue.km !== undefined && clue.km > 0 && clue.km < 20_000 ? clue.km : undefined;
}

/** In text order. A clue that is in none says nothing of the position. */
export function statementsOf({ headword, clues, positionOf }: Part, atlas: Atlas): Statement[] {
  const spatial = clues
    .filter(isSpatial)
    .filter(({ subject }) => subject === undefined || isOwn(subject))
    .slice(0, MOST_CLUES);
  const units = new Map(spatial.map((clue) => [clue, unitOf(clue, atlas)]));
  const unitKm = Math.min(...Array.from(units.values(), (unit) => unit?.candidates[0].area?.radiusKm ?? Infinity));
  const hasUnit = unitKm < WIDEST_DISTRICT_KM;

  function isOwn(name: string): boolean {
    return isInitial(name) || (headword !== null && fold(name) === fold(headword));
  }

  function referenceOf(place: PlaceReference, clue: SpatialClue, classes: string): Reference | undefined {
    if (typeof place !== 'string') {
      const named = spatial.find((each) => each.type === 'within' && each.level === place.level && each !== clue);
      return named?.type === 'within' && typeof named.place === 'string'
        ? referenceOf(named.place, named, classes)
        : undefined;
    }
    return units.get(clue) ?? (isOwn(place) ? undefined : { name: place, classes, isUnit: false, candidates: [] });
  }

  const levels = new Set<string>();
  const statements: Statement[] = [];
  for (const clue of spatial) {
    const { km, share = 0, classes = DEFAULTS.classes, ignore } = nearnessOf(clue, atlas);
    const references = placesOf(clue).map((place) => referenceOf(place, clue, classes));
    if (ignore || !references.every((each) => each !== undefined)) continue;
    const nearKm = Math.max(km ?? atlas.settings.nearKm ?? DEFAULTS.nearKm, hasUnit ? share * unitKm : 0);
    const isArea = clue.type === 'within' && references[0].isUnit;
    const earlier = statements.find((each) => hasSameAnchors(each, clue, references));
    if (earlier) absorb(earlier, clue, nearKm);
    else {
      statements.push({
        clue,
        repeats: [],
        references,
        nearKm,
        hasUnit,
        position: positionOf(clue),
        isSecond: isArea && levels.has(clue.level),
      });
    }
    if (isArea) levels.add(clue.level);
  }
  return statements.slice(0, MOST_FACTORS);
}

function unitOf(clue: SpatialClue, { units }: Atlas): Reference | undefined {
  if (clue.type !== 'within' || typeof clue.place !== 'string' || !units.hasLevel(clue.level)) return undefined;
  const candidates = units.find(clue.place, clue.level);
  return candidates.length > 0 ? { name: clue.place, classes: DEFAULTS.classes, isUnit: true, candidates } : undefined;
}

function nearnessOf(clue: SpatialClue, atlas: Atlas): Nearness {
  if (clue.type === 'within') {
    return atlas.nearness('levels', clue.level) ?? { km: DEFAULTS.levelKm, classes: DEFAULTS.areaClasses };
  }
  const nearness = atlas.nearness('kinds', clue.kind) ?? {};
  return clue.type === 'along' ? { classes: DEFAULTS.lineClasses, ...nearness } : nearness;
}

function placesOf(clue: SpatialClue): readonly PlaceReference[] {
  if (clue.type === 'coordinates') return [];
  if (clue.type !== 'between') return [clue.place];
  return clue.places.length > 1 ? [clue.places[0], clue.places[clue.places.length - 1]] : clue.places;
}

/** Being in a unit and being so far from its seat are two facts. */
function hasSameAnchors(statement: Statement, clue: SpatialClue, references: readonly Reference[]): boolean {
  const [one, other] = [statement.references, references];
  if (one.length !== other.length || other.length === 0) return false;
  if (other[0].isUnit && levelOf(statement.clue) !== levelOf(clue)) return false;
  return one.every(
    ({ isUnit, classes, name }, at) =>
      isUnit === other[at].isUnit && classes === other[at].classes && isOneName(name, other[at].name),
  );
}

const levelOf = (clue: SpatialClue): string | undefined => (clue.type === 'within' ? clue.level : undefined);

/** The same but for a short ending, as two cases of a name are. */
function isOneName(one: string, other: string): boolean {
  const [a, b] = [fold(one), fold(other)];
  const stem = Math.max(SHORTEST_STEM, Math.max(a.length, b.length) - LONGEST_CASE_ENDING);
  return a.slice(0, stem) === b.slice(0, stem);
}

/** A distance says more than a heading, and that more than nearness. Of equals the first stays. */
function absorb(statement: Statement, clue: SpatialClue, nearKm: number): void {
  const worth = (each: SpatialClue): number =>
    each.type === 'offset' ? 2 * Number(each.km !== undefined) + Number(each.azimuth !== undefined) : 0;
  const isBetter = (worth(clue) - worth(statement.clue) || statement.nearKm - nearKm) > 0;
  statement.repeats.push(isBetter ? statement.clue : clue);
  if (isBetter) statement.clue = clue;
  statement.nearKm = Math.min(statement.nearKm, nearKm);
}

/** The geocoding measures of Zhou, Cole and Chen, sections 3.5.2 and 3.5.3. */
import { mean, median, share } from '../../../base/statistics.ts';
import type { Gazetteer } from '../../../gazetteer/index.ts';
import { distanceKm, type Point, pointOf } from '../../../runtime/spatial/sphere.ts';
import type { Answer } from '../candidates.ts';
import type { Toponym } from '../corpus.ts';
import { type Construction, CONSTRUCTIONS, type Placement } from '../geoparsed.ts';
import type { Shortlists } from '../published/baselines.ts';
import { decided, type Resolutions } from '../resolution.ts';
import type { Truth } from './truths.ts';

export interface Accuracy {
  readonly geocoded: number;
  readonly c10: number;
  readonly c161: number;
  /** Shares of the gold places that were tagged; one without coordinates counts as wrong. */
  readonly a10: number;
  readonly a161: number;
  /** These three are of the geocoded places. */
  readonly meanKm: number | null;
  readonly medianKm: number | null;
  readonly insideRadius: number | null;
}

export interface Outcome extends Placement {
  readonly name: string;
  readonly errorKm: number;
}

/** Table 5: how many gold places have a record within 10 km in the gazetteer, and among their candidates. */
export interface CandidateRecall {
  readonly known: number;
  readonly inGazetteer: number;
  readonly inGeneration: number;
}

/** Table 6: the names made, the records that no own spelling finds, and the right answers among those. */
export interface Contribution {
  readonly construction: Construction;
  readonly names: number;
  readonly candidates: number;
  readonly c10: number;
  readonly c161: number;
}

const NEAR_KM = 10;
/** A hundred miles. */
const FAR_KM = 161;

export function accuracyOf(truths: readonly Truth[], resolutions: Resolutions): Accuracy {
  const tagged = truths.filter((truth) => truth.toponym).length;
  const outcomes = truths.flatMap((truth) => outcomeOf(truth, resolutions) ?? []);
  const errors = outcomes.map(({ errorKm }) => errorKm).sort((a, b) => a - b);
  const [c10, c161] = [NEAR_KM, FAR_KM].map((km) => errors.filter((error) => error <= km).length);
  const isAnyPlaced = errors.length > 0;
  const inside = outcomes.filter(({ errorKm, radiusKm }) => errorKm <= (radiusKm ?? 0));
  return {
    geocoded: errors.length,
    c10,
    c161,
    a10: share(c10, tagged),
    a161: share(c161, tagged),
    meanKm: isAnyPlaced ? mean(errors) : null,
    medianKm: isAnyPlaced ? median(errors) : null,
    insideRadius: isAnyPlaced ? inside.length / errors.length : null,
  };
}

/** Where a method put a gold place, and how far out that is. Nothing if the place was not tagged or not placed. */
export function outcomeOf(truth: Truth, resolutions: Resolutions): Outcome | undefined {
  const placement = truth.toponym && (decided(truth.toponym) ?? resolutions.get(truth.toponym)?.placement);
  const point = placement && pointOf(placement);
  return point && { name: truth.name, errorKm: distanceKm(point, truth), ...placement };
}

export function candidateRecallOf(
  truths: readonly Truth[],
  shortlists: Shortlists,
  gazetteer: Gazetteer,
): CandidateRecall {
  const isNear = (truth: Truth, place: Point): boolean => distanceKm(truth, place) <= NEAR_KM;
  const listed = truths.filter((truth) =>
    gazetteer.within({ ...truth, radiusKm: NEAR_KM }).some((place) => isNear(truth, place)),
  );
  const generated = truths.filter(
    (truth) => truth.toponym && shortlists.get(truth.toponym)?.some(({ place }) => isNear(truth, place)),
  );
  return { known: truths.length, inGazetteer: listed.length, inGeneration: generated.length };
}

export function contributionsOf(
  truths: readonly Truth[],
  answers: ReadonlyMap<Toponym, readonly Answer[]>,
  shortlists: Shortlists,
  resolutions: Resolutions,
): Contribution[] {
  const [queries, candidates] = [[...answers.values()].flat(), [...shortlists.values()].flat()];
  return CONSTRUCTIONS.map((construction) => {
    const owed = truths.filter(({ toponym }) => {
      const resolution = toponym && resolutions.get(toponym);
      return resolution?.placement.record && resolution.candidates[0].constructions.includes(construction);
    });
    const { c10, c161 } = accuracyOf(owed, resolutions);
    return {
      construction,
      names: queries.filter((answer) => answer.construction === construction).length,
      candidates: candidates.filter((candidate) => candidate.constructions.includes(construction)).length,
      c10,
      c161,
    };
  });
}

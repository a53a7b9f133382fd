/** The default method: the posterior of the clues, and a record of the place's own name where that fits it. */
import { clamp, rounded } from '../../base/statistics.ts';
import { massAt, modesOf, radiusHolding } from '../../runtime/spatial/modes.ts';
import { Posterior } from '../../runtime/spatial/posterior.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';
import { recordOf } from '../output.ts';
import type { Atlas } from './atlas.ts';
import { anchorOf, type Candidate, MOST_ANCHORS } from './candidate.ts';
import type { Evidence } from './evidence.ts';
import type { Contribution, Rival } from './located.ts';
import { namesakesOf, renownedTown } from './namesakes.ts';
import type { Part } from './parts.ts';
import { resolve } from './resolve.ts';
import type { Statement } from './statements.ts';

/** What a method makes of a part. */
export interface Estimate {
  readonly answer: Omit<Rival, 'probability'> & Partial<Rival>;
  readonly radiusKm: number;
  readonly rivals: readonly Rival[];
  /** Of the statements that had an anchor. */
  readonly contributions: ReadonlyMap<Statement, Contribution>;
}

/** Gives nothing if no statement has an anchor. */
export type Method = (part: Part, statements: readonly Statement[], atlas: Atlas) => Estimate | undefined;

export const CONFIDENCE = 0.9;
/** A village is about this wide, and gazetteers differ by as much. */
const LEAST_RADIUS_KM = 1.5;
/** Clues whose odds against mere chance are lower, such as one loosely matched name, place nothing. */
const LEAST_ODDS = 0.03;
/** A record is exact if it is right, while a mode is vague even then: a wider one than this counts for less. */
const PRECISE_KM = 12;
const LEAST_PRECISION = 0.35;
const LEAST_RIVAL = 0.02;
const MOST_RIVALS = 5;

export const estimate: Method = (part, statements, atlas) => {
  const evidence = resolve(statements, atlas);
  const posterior = evidence.length > 0 ? new Posterior(evidence) : undefined;
  if (!posterior || !(posterior.mass > LEAST_ODDS * atlas.regionKm2)) return byRenown(part, atlas);
  const modes = modesOf(posterior);
  const spreadKm = radiusHolding(CONFIDENCE, modes[0], posterior.cells);

  // The place is one of its namesakes, or else it is in no gazetteer and the clues alone speak.
  const namesakes = namesakesOf(part, posterior, modes, spreadKm, atlas);
  const unlisted = 1 / namesakes.reduce((sum, { odds }) => sum + odds, 1);
  const precision = clamp(PRECISE_KM / spreadKm, LEAST_PRECISION, 1);
  const [best, ...others] = [
    ...namesakes.map(({ candidate, odds }) => ({ point: candidate, candidate, odds, worth: odds })),
    ...modes.map((point) => ({
      point,
      candidate: undefined,
      odds: point.probability,
      worth: point.probability * precision,
    })),
  ].sort((a, b) => b.worth - a.worth);

  const masses = namesakes.map(({ candidate, odds }) => massAt(candidate, odds * posterior.mass));
  const radiusKm =
    masses.length > 0 ? radiusHolding(CONFIDENCE, best.point, [...posterior.cells, ...masses]) : spreadKm;
  const support = posterior.supportAt(best.point);
  return {
    answer: rivalOf(best.point, best.odds * unlisted, best.candidate),
    radiusKm: Math.max(LEAST_RADIUS_KM, radiusKm, best.candidate?.area?.radiusKm ?? 0),
    rivals: others
      .filter(({ odds }) => odds * unlisted >= LEAST_RIVAL)
      .sort((a, b) => b.odds - a.odds)
      .slice(0, MOST_RIVALS)
      .map(({ point, odds, candidate }) => rivalOf(point, odds * unlisted, candidate)),
    contributions: new Map(evidence.map((each, at) => [each.statement, contributionOf(each, support[at])])),
  };
};

function byRenown(part: Part, atlas: Atlas): Estimate | undefined {
  const town = renownedTown(part, atlas);
  if (!town) return undefined;
  const answer = rivalOf(town.candidate, town.odds / (1 + town.odds), town.candidate);
  return { answer, radiusKm: Math.max(LEAST_RADIUS_KM, town.candidate.extentKm), rivals: [], contributions: new Map() };
}

function rivalOf({ lat, lon }: Point, probability: number, candidate?: Candidate): Rival {
  const record = candidate?.place && Object.assign(recordOf(candidate.place), { match: candidate.match });
  return { lat: rounded(lat, 5), lon: rounded(lon, 5), probability: rounded(probability, 3), record };
}

/** `support` is each kernel's density at the answer, over the floor. */
function contributionOf({ kernels, floor, anchors }: Evidence, support: readonly number[]): Contribution {
  const total = support.reduce((sum, each) => sum + each, 1);
  const probabilities = new Map<Candidate, number>();
  anchors.forEach((each, at) => {
    for (const anchor of each) probabilities.set(anchor, (probabilities.get(anchor) ?? 0) + support[at] / total);
  });
  return {
    status: total >= 2 ? 'used' : 'outvoted',
    bits: rounded(Math.log2(total), 1),
    anchors: [...probabilities]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_ANCHORS)
      .map(([candidate, probability]) => anchorOf(candidate, probability)),
    factor: { kernels, floor },
  };
}

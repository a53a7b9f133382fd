/** Weighs the candidates of a statement's anchors, and makes a factor of the posterior of them. */
import type { Circle } from '../../gazetteer/index.ts';
import type { Factor, Kernel } from '../../runtime/spatial/kernels.ts';
import { distanceKm } from '../../runtime/spatial/sphere.ts';
import type { Atlas } from './atlas.ts';
import type { Candidate } from './candidate.ts';
import { type Choice, kernelsOf, loosened } from './shapes.ts';
import { type Reference, statedKm, type Statement } from './statements.ts';

export interface Evidence extends Factor {
  readonly statement: Statement;
  /** For each kernel, the anchors that it is drawn round. */
  readonly anchors: readonly (readonly Candidate[])[];
}

/**
 * These two, spread over the region, are the floors of factors. A name fits this many places by chance for each time
 * that it is meant, while a unit is seldom the wrong one.
 */
export const CHANCE_NAMESAKES = 0.7;
const WRONG_UNIT = 0.02;
/** The share of a clue that is only loosely right. A second unit of one level is mostly a neighbour or a former one. */
const LOOSE = { usual: 0.05, unit: 0.2, secondUnit: 0.85 };
/** A clue this far into its entry is as likely loose as exact: it may be about an owner's seat or a battle. */
const LATE_CHARACTERS = 500;
const MOST_CHOICES = 24;
/** Against the best choice, the least weight that gets kernels at all, and loose ones too. */
const LEAST_WEIGHT = 1e-3;
const LEAST_LOOSENED = 0.05;

export function evidenceOf(statement: Statement, atlas: Atlas, bounds: readonly Circle[]): Evidence {
  const { clue, references, position, isSecond } = statement;
  const lateness = (position / LATE_CHARACTERS) ** 2;
  const isUnit = clue.type === 'within' && references[0].isUnit;
  const loose = isSecond
    ? LOOSE.secondUnit
    : ((isUnit || clue.type === 'coordinates' ? LOOSE.unit : LOOSE.usual) + lateness) / (1 + lateness);
  const [kernels, anchors]: [Kernel[], (readonly Candidate[])[]] = [[], []];
  const choices = choicesOf(statement);
  for (const choice of choices) {
    const share = choice.weight > choices[0].weight * LEAST_LOOSENED ? loose : 0;
    const exact = { anchors: choice.anchors, weight: choice.weight * (1 - share) };
    for (const kernel of kernelsOf(statement, exact, atlas, bounds)) {
      kernels.push(kernel);
      if (share > 0) kernels.push(loosened(kernel, (kernel.weight * share) / (1 - share)));
      while (anchors.length < kernels.length) anchors.push(choice.anchors);
    }
  }
  const isSure = clue.type === 'coordinates' || (clue.type === 'within' && choices.at(0)?.anchors[0].area);
  const floor =
    ((isSure && references.every(isCertain) ? WRONG_UNIT : CHANCE_NAMESAKES) * (1 + lateness)) / atlas.regionKm2;
  return { statement, kernels, anchors, floor };
}

const isCertain = ({ isUnit, candidates }: Reference): boolean =>
  isUnit || candidates.some(({ likeness }) => likeness > 0.5);

/** The likeliest first. */
export function choicesOf(statement: Statement): Choice[] {
  const km = statedKm(statement) ?? statement.nearKm;
  // Only a town is worth measuring a long way from, or is known to readers without its district.
  const exponent = Math.min(1, (statement.hasUnit ? 0.3 : 0.8) + km / 60);
  const [first, second] = statement.references.map(({ candidates, isUnit }) => {
    // A unit is always in the table.
    const weights = isUnit ? sharesOf(candidates, 1, 1e-3) : sharesOf(candidates, exponent);
    return likeliest(candidates.map((candidate, at) => ({ anchors: [candidate], weight: weights[at] })));
  }) as (Choice[] | undefined)[];
  if (!first || !second) return first ?? [{ anchors: [], weight: 1 }];
  const pairs = first.flatMap((one) =>
    second.map((other) => ({
      anchors: [one.anchors[0], other.anchors[0]],
      weight: one.weight * other.weight * plausibility(one.anchors[0], other.anchors[0], km),
    })),
  );
  return likeliest(pairs);
}

function likeliest(choices: Choice[]): Choice[] {
  if (choices.length > 1) choices.sort((a, b) => b.weight - a.weight);
  return choices.filter(({ weight }, at) => at < MOST_CHOICES && weight > choices[0].weight * LEAST_WEIGHT);
}

/**
 * Shares a name between its candidates and a place that no gazetteer has, which weighs `missing`. Prominence counts to
 * the power `exponent`, but not for a loose match: a town's old name would be among its listed ones.
 */
export function sharesOf(candidates: readonly Candidate[], exponent: number, missing = 1): number[] {
  const weights = candidates.map(
    ({ likeness, prominence, trust }) => likeness * trust * prominence ** (exponent * Math.min(1, 3 * likeness)),
  );
  const total = weights.reduce((sum, weight) => sum + weight, missing);
  return weights.map((weight) => weight / total);
}

/** That a place would be said to lie between these two. Towns may be further apart than villages. */
function plausibility(a: Candidate, b: Candidate, km: number): number {
  const usualKm = 6 * km * Math.min(a.prominence, b.prominence) ** 0.3;
  return a.id === b.id ? 0 : 1 / (1 + (distanceKm(a, b) / usualKm) ** 4);
}

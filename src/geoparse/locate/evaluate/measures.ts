/** How near a run's answers are to the truth. */
import { mean, median, rounded, share } from '../../../base/statistics.ts';
import { distanceKm, pointOf } from '../../../runtime/spatial/sphere.ts';
import type { LocatedPlace } from '../located.ts';
import type { Answer } from './gold.ts';

/** What an entry with no position costs, so that declining cannot improve a score. */
export const UNPLACED_KM = 500;

export interface Pair {
  readonly truth: Answer;
  readonly answer: Answer;
}

/** Shares run from 0 to 1. Those of the radius are among the placed entries; all others count every entry. */
export interface Accuracy {
  readonly entries: number;
  readonly placed: number;
  readonly medianKm: number;
  readonly meanKm: number;
  readonly within2: number;
  readonly within10: number;
  readonly insideRadius: number;
  readonly medianRadiusKm: number;
}

export interface FieldScore {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export function answerOf(place: LocatedPlace): Answer {
  return { point: pointOf(place), radiusKm: place.radiusKm ?? undefined, fields: place.fields };
}

export function errorKm({ truth, answer }: Pair): number {
  return truth.point && answer.point ? distanceKm(truth.point, answer.point) : UNPLACED_KM;
}

/** Of the pairs whose truth has a position, if any has. */
export function accuracyOf(pairs: readonly Pair[]): Accuracy | undefined {
  const known = pairs.filter(({ truth }) => truth.point);
  if (known.length === 0) return undefined;
  const errors = known.map(errorKm);
  const placed = known.filter(({ answer }) => answer.point);
  const radiusOf = ({ answer }: Pair): number => answer.radiusKm ?? 0;
  return {
    entries: known.length,
    placed: placed.length,
    medianKm: rounded(median(errors), 2),
    meanKm: rounded(mean(errors), 2),
    within2: roundedShare(errors.filter((km) => km <= 2).length, errors.length),
    within10: roundedShare(errors.filter((km) => km <= 10).length, errors.length),
    insideRadius: roundedShare(placed.filter((pair) => errorKm(pair) <= radiusOf(pair)).length, placed.length),
    medianRadiusKm: placed.length > 0 ? rounded(median(placed.map(radiusOf)), 1) : 0,
  };
}

/** For each field that the truth has anywhere, and for `all` of them. Letter case and hyphens do not count. */
export function fieldScoresOf(pairs: readonly Pair[]): Record<string, FieldScore> | undefined {
  const known = pairs.filter(({ truth }) => truth.fields);
  const names = [...new Set(known.flatMap(({ truth }) => Object.keys(truth.fields ?? {})))];
  if (names.length === 0) return undefined;
  const scoreOf = (some: readonly string[]): FieldScore => {
    let [right, wanted, given] = [0, 0, 0];
    for (const { truth, answer } of known) {
      for (const name of some) {
        const [truths, answers] = [valuesOf(truth, name), valuesOf(answer, name)];
        right += truths.filter((value) => answers.includes(value)).length;
        wanted += truths.length;
        given += answers.length;
      }
    }
    return {
      precision: roundedShare(right, given),
      recall: roundedShare(right, wanted),
      f1: roundedShare(2 * right, wanted + given),
    };
  };
  return Object.fromEntries([...names.map((name) => [name, scoreOf([name])] as const), ['all', scoreOf(names)]]);
}

function valuesOf({ fields = {} }: Answer, name: string): string[] {
  const values = [Object.hasOwn(fields, name) ? fields[name] : []].flat();
  const texts = values.map((value) =>
    String(value ?? '')
      .normalize()
      .toLowerCase()
      .replace(/[\s-]+/g, ' ')
      .trim(),
  );
  return [...new Set(texts)].filter(Boolean);
}

function roundedShare(part: number, whole: number): number {
  return rounded(share(part, whole), 3);
}

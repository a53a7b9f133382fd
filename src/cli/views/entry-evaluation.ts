/** Shows how `locate` did against gold. */
import { degrees, figure, percent } from '../../base/figures.ts';
import { share, sum } from '../../base/statistics.ts';
import type { Counts, EntryError, LocateEvaluation } from '../../geoparse/locate/evaluate/evaluation.ts';
import { type Accuracy, UNPLACED_KM } from '../../geoparse/locate/evaluate/measures.ts';
import type { Falloff } from '../../geoparse/locate/options.ts';
import { columns, type ReportView, section } from '../reports.ts';
import { excerpt, type Paint } from '../terminal.ts';
import { drawPlace } from './located.ts';

/** Each falloff as the paper writes it, and the mean and median that it reports for its own 50 entries. */
const PUBLISHED: Record<Falloff, readonly [formula: string, meanKm: number, medianKm: number]> = {
  none: ['1', 126.43, 115.87],
  log: ['1/(1+ln(1+d))', 75.26, 54.63],
  square: ['1/(1+d²)', 34.44, 17.92],
  cube: ['1/(1+d³)', 27.22, 11.69],
  gaussian: ['exp(-d²)', 24.63, 8.17],
  min: ['min', 29.47, 12.17],
};

const TEXT_WIDTH = 110;

const meanAndMedian = (meanKm = NaN, medianKm = NaN): string =>
  `${meanKm.toFixed(2).padStart(7)} /${medianKm.toFixed(2).padStart(7)}`;
const cellOf = (accuracy?: Accuracy): string => meanAndMedian(accuracy?.meanKm, accuracy?.medianKm);

export const viewEvaluation: ReportView<LocateEvaluation> = ({ accuracy, fields, table, errors, counts }, paint) =>
  [
    ...section('Positions', accuracy ? drawAccuracy(accuracy) : [], paint),
    ...section('Fields', fields ? drawFields(fields) : [], paint),
    ...section(
      "The paper's Table 1: mean / median error in km, own names hidden",
      table ? drawTable(table) : [],
      paint,
    ),
    ...section(
      'Largest errors',
      errors.flatMap((error) => drawError(error, paint)),
      paint,
    ),
    ...(counts ? drawCounts(counts, paint) : []),
  ].slice(1);

function drawAccuracy(accuracy: Accuracy): string[] {
  const { entries, placed, medianKm, meanKm, within2, within10, insideRadius, medianRadiusKm } = accuracy;
  return columns([
    [
      'Placed',
      `${placed} of ${entries}${placed < entries ? `; each of the rest counts as ${UNPLACED_KM} km off` : ''}`,
    ],
    ['Median error', `${medianKm.toFixed(2)} km`],
    ['Mean error', `${meanKm.toFixed(2)} km`],
    ['Within 2 km', percent(within2, 1)],
    ['Within 10 km', percent(within10, 1)],
    ['Inside the radius', `${percent(insideRadius, 1)}; the median radius is ${medianRadiusKm} km`],
  ]);
}

function drawFields(fields: NonNullable<LocateEvaluation['fields']>): string[] {
  return columns([
    ['', 'precision', 'recall', 'F1'],
    ...Object.entries(fields).map(([name, { precision, recall, f1 }]) => [
      excerpt(name),
      ...[precision, recall, f1].map((score) => score.toFixed(3)),
    ]),
  ]);
}

function drawTable({ paper, posterior }: NonNullable<LocateEvaluation['table']>): string[] {
  return columns([
    ['falloff', '', ...['gaussians', 'kernels', 'as published'].map((heading) => heading.padStart(cellOf().length))],
    ...paper.map(({ falloff, gaussians, kernels }) => {
      const [formula, meanKm, medianKm] = PUBLISHED[falloff];
      return [falloff, formula, cellOf(gaussians), cellOf(kernels), meanAndMedian(meanKm, medianKm)];
    }),
    ['default', 'posterior', '', cellOf(posterior), ''],
  ]);
}

function drawError({ id, errorKm, truth, text, entry }: EntryError, paint: Paint): string[] {
  const size = entry?.lat === null ? 'unplaced' : `${errorKm.toFixed(1)} km`;
  const heading = `${paint('red', size)}  ${id}  truly at ${degrees(truth)}`;
  if (!entry || text === undefined) return [heading];
  const details = [paint('dim', excerpt(text, TEXT_WIDTH)), ...drawPlace({ ...entry, fields: {} }, text, paint)];
  return [heading, ...details.map((line) => `  ${line}`)];
}

function drawCounts({ entries, rules, byDistricts, bySpatialClues }: Counts, paint: Paint): string[] {
  const histogram = (counts: readonly number[]): string[] => {
    const total = sum(counts);
    return columns(
      counts.map((count, clues) => [
        `${clues}${clues === counts.length - 1 ? '+' : ''}`,
        count,
        percent(share(count, total), 1).padStart(6),
      ]),
    );
  };
  return [
    ...section('Rules by category', columns(Object.entries(rules)), paint),
    ...section(`All ${figure(entries)} entries, by the districts that they name`, histogram(byDistricts), paint),
    ...section('Those that name a district, by their spatial relations', histogram(bySpatialClues), paint),
  ];
}

/** Shows how `geoparse` did against gold. */
import { rounded } from '../../base/statistics.ts';
import type { GeocodingEvaluation, GeoparseEvaluation } from '../../geoparse/evaluate-geoparse.ts';
import type { Accuracy, Outcome } from '../../geoparse/geocode/evaluate/measures.ts';
import type { TaggingMeasures } from '../../geoparse/tag/measures.ts';
import { columns, type ReportView, section } from '../reports.ts';
import { excerpt, type Paint } from '../terminal.ts';

const WIDEST_REASON = 60;

const share = (value: number | null): string => value?.toFixed(3) ?? '';

export const viewTextEvaluation: ReportView<GeoparseEvaluation> = ({ tagging, geocoding }, paint) =>
  [...section('Mentions', drawTagging(tagging), paint), ...(geocoding ? drawGeocoding(geocoding, paint) : [])].slice(1);

function drawTagging({ spans, muc, bCubed, ceaf, lea, mentions, places }: TaggingMeasures): string[] {
  const scores = Object.entries({ Spans: spans, MUC: muc, 'B³': bCubed, CEAF: ceaf, LEA: lea });
  const rows = scores.map(([name, { precision, recall, f1 }]) => [name, ...[precision, recall, f1].map(share)]);
  return [`${mentions} found (#T), of ${places} places (#U)`, ...columns([['', 'Precision', 'Recall', 'F'], ...rows])];
}

function drawGeocoding(evaluation: GeocodingEvaluation, paint: Paint): string[] {
  const { methods, candidates, constructions, errors, missed, fitted } = evaluation;
  const accuracies = columns([
    ['', 'A10', 'A161', 'Mean km', 'Median km', 'C10', 'C161', 'Geocoded', 'Inside radius'],
    ...methods.map((each) => [each.method, ...cellsOf(each)]),
    ...(fitted ? [['cluster-rank, fitted', ...cellsOf(fitted)]] : []),
  ]);
  const recall = columns([
    ['Known places', candidates.known],
    ['With any record within 10 km', candidates.inGazetteer],
    ['With a candidate within 10 km', candidates.inGeneration],
  ]);
  const shares = columns([
    ['', 'Names', 'Candidates', 'C10', 'C161'],
    ...constructions.map((each) => [each.construction, each.names, each.candidates, each.c10, each.c161]),
  ]);
  const weights = Object.entries(fitted?.weights ?? {}).map(([name, weight]) => `${name}: ${weight}`);
  const settings = fitted ? ['geocoding:', '  clusterRank:', `    weights: { ${weights.join(', ')} }`] : [];
  return [
    ...section("Positions (the paper's Table 4)", accuracies, paint),
    ...section('Candidates (Table 5)', recall, paint),
    ...section('Constructions (Table 6)', shares, paint),
    ...section('Largest errors', columns(errors.map(cellsOfError)), paint),
    ...section('Not tagged or not placed', missed.length > 0 ? [missed.join(', ')] : [], paint),
    ...section('Fitted weights, for pack.yaml', settings, paint),
  ];
}

function cellsOf({ a10, a161, meanKm, medianKm, c10, c161, geocoded, insideRadius }: Accuracy): (string | number)[] {
  const kms = [meanKm, medianKm].map((km) => (km === null ? '' : rounded(km, 1)));
  return [share(a10), share(a161), ...kms, c10, c161, geocoded, share(insideRadius)];
}

function cellsOfError({ name, errorKm, radiusKm, how, record, reason }: Outcome): (string | number)[] {
  const found = record ? [record.name, record.country].filter(Boolean).join(', ') : how;
  return [
    name,
    Math.round(errorKm),
    `km off, radius ${Math.ceil(radiusKm ?? 0)}`,
    found,
    excerpt(reason, WIDEST_REASON),
  ];
}

/** Scores `geoparse` against gold, by the measures and tables of Zhou, Cole and Chen. */
import type { Gazetteer } from '../gazetteer/index.ts';
import type { Pack } from '../packs/index.ts';
import type { Document } from '../runtime/document.ts';
import { fitWeights } from './geocode/evaluate/fit.ts';
import {
  type Accuracy,
  accuracyOf,
  type CandidateRecall,
  candidateRecallOf,
  type Contribution,
  contributionsOf,
  type Outcome,
  outcomeOf,
} from './geocode/evaluate/measures.ts';
import { type GoldPlace, type Truth, truthsOf } from './geocode/evaluate/truths.ts';
import type { Geocoder } from './geocode/geocoder.ts';
import { type Method, METHODS } from './geocode/geoparsed.ts';
import { shortlistsOf } from './geocode/published/baselines.ts';
import { EVEN_WEIGHTS } from './geocode/published/cluster-rank.ts';
import type { RankWeights } from './geocode/settings.ts';
import { geocoderFor, type GeoparseOptions } from './geoparse.ts';
import { measureTagging, type PlacedSpan, type TaggingMeasures } from './tag/measures.ts';

export interface GeoparseGold {
  readonly mentions: readonly PlacedSpan[];
  /** Without them, only the tagging is scored. */
  readonly places?: readonly GoldPlace[];
}

export interface GeoparseEvaluation {
  readonly tagging: TaggingMeasures;
  readonly geocoding?: GeocodingEvaluation;
}

export interface GeocodingEvaluation {
  /** Table 4. */
  readonly methods: readonly (Accuracy & { readonly method: Method })[];
  readonly candidates: CandidateRecall;
  /** This and `errors` are of the method asked for. */
  readonly constructions: readonly Contribution[];
  /** The largest first. */
  readonly errors: readonly Outcome[];
  /** The gold places that were not tagged, or not placed. */
  readonly missed: readonly string[];
  /** The weights with which `cluster-rank` gets the most of these places right, and how it then does. */
  readonly fitted?: Accuracy & { readonly weights: RankWeights };
}

export interface GeoparseEvaluationOptions extends GeoparseOptions {
  readonly fit?: boolean;
}

export async function evaluateGeoparse(
  documents: readonly Document[],
  pack: Pack,
  gazetteer: Gazetteer,
  gold: GeoparseGold,
  options: GeoparseEvaluationOptions = {},
): Promise<GeoparseEvaluation> {
  const geocoder = await geocoderFor(documents, pack, gazetteer, options);
  const found = geocoder.corpus.pages.flatMap(({ id, mentions }) =>
    mentions.map(({ start, end, toponym }) => ({ document: id, start, end, place: toponym.name })),
  );
  const truths = gold.places && truthsOf(gold.places, gold.mentions, geocoder.corpus);
  return {
    tagging: measureTagging(gold.mentions, found),
    geocoding: truths && evaluateGeocoding(geocoder, truths, gazetteer, options),
  };
}

function evaluateGeocoding(
  geocoder: Geocoder,
  truths: readonly Truth[],
  gazetteer: Gazetteer,
  options: GeoparseEvaluationOptions,
): GeocodingEvaluation {
  const runs = METHODS.map((method) => ({ method, resolutions: geocoder.resolve({ ...options, method }) }));
  const { resolutions } = runs.find(({ method }) => method === options.method) ?? runs[0];
  const shortlists = shortlistsOf(geocoder.answers);
  return {
    methods: runs.map((run) => ({ method: run.method, ...accuracyOf(truths, run.resolutions) })),
    candidates: candidateRecallOf(truths, shortlists, gazetteer),
    constructions: contributionsOf(truths, geocoder.answers, shortlists, resolutions),
    errors: truths.flatMap((truth) => outcomeOf(truth, resolutions) ?? []).sort((a, b) => b.errorKm - a.errorKm),
    missed: truths.filter((truth) => !outcomeOf(truth, resolutions)).map(({ name }) => name),
    fitted: options.fit ? fitClusterRank(geocoder, truths) : undefined,
  };
}

function fitClusterRank(geocoder: Geocoder, truths: readonly Truth[]): GeocodingEvaluation['fitted'] {
  const ranker = geocoder.clusterRank();
  const accuracyWith = (weights: RankWeights): Accuracy => accuracyOf(truths, ranker.resolve(weights));
  const weights = fitWeights(EVEN_WEIGHTS, (tried) => {
    const { c10, c161 } = accuracyWith(tried);
    return c10 + c161;
  });
  return { weights, ...accuracyWith(weights) };
}

/** Cluster+Rank (Zhou, Cole and Chen 2024, Algorithm 1): candidates ranked by a weighted sum of features. */
import { doubleMetaphone } from 'double-metaphone';
import { fold } from '../../../gazetteer/names/fold.ts';
import {
  azimuth,
  destination,
  distanceKm,
  EARTH_RADIUS_KM,
  KM_PER_DEGREE,
  type Point,
  pointOf,
  RADIANS,
} from '../../../runtime/spatial/sphere.ts';
import type { Candidate } from '../candidates.ts';
import type { Corpus, Toponym } from '../corpus.ts';
import { decided, nowhere, placeAt, type Resolution, type Resolutions } from '../resolution.ts';
import type { RankWeights } from '../settings.ts';
import { similarity } from '../similarity.ts';
import { bestOf, type Shortlists } from './baselines.ts';
import { clustersOf } from './clusters.ts';

export type Features = Record<keyof RankWeights, number>;

/** The paper gives none, as it fits them. */
export const EVEN_WEIGHTS: RankWeights = { text: 1, phonetic: 1, population: 1, cluster: 1, crossTrack: 1 };

/** Continents, countries and regions. If a toponym has such a candidate, no other is ranked. */
const REGION_CODE = /^(CONT|PCL|RGN)/;
/** Every feature runs from 0 to 1: these are the population and the distance at the far ends. */
const LARGEST_POPULATION = 1e7;
const FARTHEST_KM = Math.PI * EARTH_RADIUS_KM;
/** Interpolation is never surer than this, even between neighbours at one point. */
const LEAST_INTERPOLATED_KM = 10;

/** Works out all that does not depend on the weights once, so that they can be fitted quickly. */
export class ClusterRank {
  readonly #corpus: Corpus;
  readonly #ranked = new Map<Toponym, { candidate: Candidate; features: Features }[]>();

  /** `track` holds the ends of the river, if there is one. */
  constructor(corpus: Corpus, shortlists: Shortlists, stopWords: readonly string[], track?: readonly [Point, Point]) {
    this.#corpus = corpus;
    for (const [toponym, all] of shortlists) {
      const regions = all.filter(({ place }) => REGION_CODE.test(place.featureCode));
      const candidates = regions.length > 0 ? regions : all;
      this.#ranked.set(
        toponym,
        candidates.map((candidate) => ({ candidate, features: featuresOf(toponym, candidate, track) })),
      );
    }
    // The others in a cluster are taken to lie where the remaining features put them.
    const provisional = this.#rank(EVEN_WEIGHTS);
    for (const cluster of clustersOf(corpus, stopWords)) {
      const points = cluster.map((member) => positionOf(member, provisional));
      for (const [own, toponym] of cluster.entries()) {
        for (const { candidate, features } of this.#ranked.get(toponym) ?? []) {
          features.cluster = nearness(nearestKm(candidate.place, points, own));
        }
      }
    }
  }

  resolve(weights: RankWeights): Resolutions {
    const resolutions = this.#rank(weights);
    for (const [toponym, [before, after]] of locatedNeighbours(this.#corpus, resolutions)) {
      resolutions.set(toponym, { placement: interpolate(before, after), confidence: 0, candidates: [] });
    }
    return resolutions;
  }

  #rank(weights: RankWeights): Map<Toponym, Resolution> {
    const names = Object.keys(weights) as (keyof RankWeights)[];
    const scoreOf = (features: Features): number =>
      names.reduce((sum, name) => sum + weights[name] * features[name], 0);
    return new Map(
      [...this.#ranked].map(([toponym, all]) => [
        toponym,
        bestOf(all.map((each) => ({ ...each, score: scoreOf(each.features) }))),
      ]),
    );
  }
}

function featuresOf(toponym: Toponym, { name, place }: Candidate, track?: readonly [Point, Point]): Features {
  const [written, listed] = [fold(toponym.mentions[0].name), fold(name)];
  const sounds = doubleMetaphone(written).flatMap((a) => doubleMetaphone(listed).map((b) => similarity(a, b)));
  return {
    text: similarity(written, listed),
    phonetic: Math.max(...sounds),
    population: Math.min(1, Math.log1p(place.population) / Math.log(LARGEST_POPULATION)),
    cluster: 0,
    crossTrack: track ? nearness(crossTrackKm(place, ...track)) : 0,
  };
}

/** The distance to the nearest of the points, leaving out that at `own`. */
function nearestKm(from: Point, points: readonly (Point | undefined)[], own: number): number {
  let least = FARTHEST_KM;
  for (let at = 0; at < points.length; at++) {
    const point = points[at];
    if (!point || at === own || Math.abs(point.lat - from.lat) * KM_PER_DEGREE >= least) continue;
    least = Math.min(least, distanceKm(from, point));
  }
  return least;
}

function nearness(km: number): number {
  return 1 - Math.log1p(km) / Math.log1p(FARTHEST_KM);
}

/** The distance from the shortest line between two ends, or from the nearer end for a point beyond it. */
function crossTrackKm(point: Point, from: Point, to: Point): number {
  const turn = (azimuth(from, point) - azimuth(from, to)) * RADIANS;
  const isAbreast = Math.cos(turn) > 0 && Math.cos((azimuth(to, point) - azimuth(to, from)) * RADIANS) > 0;
  if (!isAbreast) return Math.min(distanceKm(from, point), distanceKm(to, point));
  return EARTH_RADIUS_KM * Math.abs(Math.asin(Math.sin(distanceKm(from, point) / EARTH_RADIUS_KM) * Math.sin(turn)));
}

function positionOf(toponym: Toponym, resolutions: Resolutions): Point | undefined {
  const placement = decided(toponym) ?? resolutions.get(toponym)?.placement;
  return placement && pointOf(placement);
}

/** For each toponym without a position, the positions mentioned last before and next after its first mention. */
function locatedNeighbours({ pages }: Corpus, resolutions: Resolutions): Map<Toponym, [before?: Point, after?: Point]> {
  const neighbours = new Map<Toponym, [Point?, Point?]>();
  const positions = new Map([...resolutions.keys()].map((toponym) => [toponym, positionOf(toponym, resolutions)]));
  let last: Point | undefined;
  let waiting: Toponym[] = [];
  for (const { toponym } of pages.flatMap((page) => page.mentions)) {
    const point = positions.get(toponym);
    if (point) {
      for (const unplaced of waiting) neighbours.set(unplaced, [last, point]);
      [last, waiting] = [point, []];
    } else if (!neighbours.has(toponym)) {
      neighbours.set(toponym, [last]);
      waiting.push(toponym);
    }
  }
  return neighbours;
}

function interpolate(before?: Point, after?: Point): Resolution['placement'] {
  if (!before || !after) return nowhere('it has no candidate, and no located place on each side in the text');
  const halfKm = distanceKm(before, after) / 2;
  const middle = destination(before, azimuth(before, after), halfKm);
  const reason = 'halfway between the places mentioned before and after it';
  return placeAt(middle, Math.max(halfKm, LEAST_INTERPOLATED_KM), 'interpolated', reason);
}

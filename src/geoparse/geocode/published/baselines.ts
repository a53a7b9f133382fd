/** The paper's baselines: the most populous candidate, and any candidate. */
import { createHash } from 'node:crypto';
import { rounded } from '../../../base/statistics.ts';
import { distanceKm } from '../../../runtime/spatial/sphere.ts';
import { type Answer, type Candidate, mergedAnswers, shortlist } from '../candidates.ts';
import type { Toponym } from '../corpus.ts';
import { extentOf, nowhere, placeAtRecord, type Resolution, type Resolutions, scored } from '../resolution.ts';

export type Shortlists = ReadonlyMap<Toponym, readonly Candidate[]>;

interface Ranked {
  readonly candidate: Candidate;
  readonly score: number;
  readonly features: Readonly<Record<string, number>>;
}

/** A search service lists the likest names first, but ten times the people make up for this much less likeness. */
const LIKENESS_PER_MAGNITUDE = 0.05;
/** A rival with this share of the best score may as well be the place, and so lies inside the radius. */
const CLOSE_RIVAL = 0.9;

/** The top ten of each query, as a service that knows nothing of the text would give them. */
export function shortlistsOf(answers: ReadonlyMap<Toponym, readonly Answer[]>): Shortlists {
  const relevance = ({ likeness, place }: Candidate): number =>
    likeness + LIKENESS_PER_MAGNITUDE * Math.log10(1 + place.population);
  return new Map([...answers].map(([toponym, all]) => [toponym, shortlist(mergedAnswers(all), relevance)]));
}

export function byPopulation(shortlists: Shortlists): Resolutions {
  return rankBy(shortlists, (_, { place }) => place.population);
}

/** A toponym's choice depends on the seed and its own candidates alone. */
export function atRandom(shortlists: Shortlists, seed: number): Resolutions {
  const draw = (text: string): number => createHash('sha256').update(text).digest().readUInt32BE() / 2 ** 32;
  return rankBy(shortlists, (toponym, { place }) => draw(`${seed} ${toponym.name} ${place.id}`));
}

function rankBy(shortlists: Shortlists, scoreOf: (toponym: Toponym, candidate: Candidate) => number): Resolutions {
  return new Map(
    [...shortlists].map(([toponym, candidates]) => [
      toponym,
      bestOf(candidates.map((candidate) => ({ candidate, score: scoreOf(toponym, candidate), features: {} }))),
    ]),
  );
}

/** The candidate with the highest score. */
export function bestOf(all: readonly Ranked[]): Resolution {
  const ranked = all.toSorted((a, b) => b.score - a.score);
  const best = ranked.at(0);
  if (!best) return { placement: nowhere('no gazetteer lists it'), confidence: 0, candidates: [] };
  const { place } = best.candidate;
  const rivals = ranked.filter(({ score }) => score >= best.score - (1 - CLOSE_RIVAL) * Math.abs(best.score));
  const radiusKm = extentOf(place) + Math.max(...rivals.map(({ candidate }) => distanceKm(place, candidate.place)));
  return {
    placement: placeAtRecord(best.candidate, radiusKm),
    confidence: 1 / rivals.length,
    candidates: ranked.map(({ candidate, score, features }) => scored(candidate, rounded(score, 4), features)),
  };
}

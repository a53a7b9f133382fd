/**
 * The default method's ranking. A candidate's odds, against the place being one that no gazetteer lists, are the
 * product of three terms: the two of its claim, and how well its position fits.
 */
import { memoize } from '../../../base/memoize.ts';
import { rounded } from '../../../base/statistics.ts';
import type { Place } from '../../../gazetteer/index.ts';
import { shortlist } from '../candidates.ts';
import type { ScoredCandidate } from '../geoparsed.ts';
import { scored } from '../resolution.ts';
import type { Claim, Claims } from './claims.ts';

export interface Belief {
  readonly claim: Claim;
  readonly position: number;
  /** What the candidates' shares leave of 1 is the belief that the place is not listed. */
  readonly share: number;
}

/** The odds that a hamlet of just that name, standing at a place, is the one meant. */
export type Fit = (place: Place) => number;

/** Best first. */
export function weigh(claims: Claims, fit: Fit): Belief[] {
  const positionOf = memoize((claim: Claim) => fit(claim.candidate.place));
  const oddsOf = (claim: Claim): number => claim.name * claim.prominence * positionOf(claim);
  const kept = shortlist(claims, oddsOf);
  const total = kept.reduce((sum, claim) => sum + oddsOf(claim), 1);
  return kept
    .map((claim) => ({ claim, position: positionOf(claim), share: oddsOf(claim) / total }))
    .sort((a, b) => b.share - a.share);
}

/** The terms are given as logarithms, so that they add up and a sign says which way each counts. */
export function explained({ claim, position, share }: Belief): ScoredCandidate {
  const log = (odds: number): number => rounded(Math.log10(odds), 2);
  const features = { name: log(claim.name), prominence: log(claim.prominence), position: log(position) };
  return scored(claim.candidate, rounded(share, 4), features);
}

/** Uncertain distances along a route. */

export interface Estimate {
  readonly km: number;
  readonly variance: number;
}

/** A stated distance is good to about this share of itself. */
export const OFFSET_ERROR = 0.3;
/** Errors follow Student's t with this many degrees of freedom: a slip of the pen moves a place by hours. */
const FREEDOM = 4;
const REWEIGHINGS = 5;
/** Sightings share the errors of the map and the landmarks: pooling leaves this share of the best one's variance. */
const SHARED_VARIANCE = 0.4;
/** Bounds the search for the mode, which compares every start with every estimate. */
const MOST_STARTS = 20;

/** The mean of independent estimates. */
export function fuse(estimates: readonly Estimate[]): Estimate {
  const precision = estimates.reduce((sum, { variance }) => sum + 1 / variance, 0);
  return {
    km: estimates.reduce((sum, { km, variance }) => sum + km / variance, 0) / precision,
    variance: 1 / precision,
  };
}

/** What most of the estimates agree on; one that is far out counts for next to nothing. */
export function pool(estimates: readonly Estimate[]): Estimate {
  const starts = estimates.toSorted((a, b) => a.variance - b.variance).slice(0, MOST_STARTS);
  const supports = starts.map(({ km }) => estimates.reduce((sum, each) => sum + Math.log(plausibility(km, each)), 0));
  const mode = starts[supports.indexOf(Math.max(...supports))];
  let pooled = mode;
  for (let round = 0; round < REWEIGHINGS; round++) {
    const centre = pooled.km;
    pooled = fuse(estimates.map(({ km, variance }) => ({ km, variance: variance + (km - centre) ** 2 / FREEDOM })));
  }
  return { km: pooled.km, variance: (1 - SHARED_VARIANCE) * pooled.variance + SHARED_VARIANCE * mode.variance };
}

/** 1 at the estimate itself, falling towards 0. */
export function plausibility(km: number, estimate: Estimate): number {
  return (1 + (km - estimate.km) ** 2 / (FREEDOM * estimate.variance)) ** (-(FREEDOM + 1) / 2);
}

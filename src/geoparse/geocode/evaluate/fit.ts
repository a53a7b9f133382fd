import type { RankWeights } from '../settings.ts';

/** What is tried for each weight. Only their ratios matter. */
const STEPS = [0, 0.25, 0.5, 1, 2, 4, 8];

/** Coordinate ascent: changes one weight at a time for as long as that raises `merit`, which counts right answers. */
export function fitWeights(start: RankWeights, merit: (weights: RankWeights) => number): RankWeights {
  let best = { weights: start, merit: merit(start) };
  for (let before = -Infinity; best.merit > before;) {
    before = best.merit;
    for (const name of Object.keys(start)) {
      for (const step of STEPS) {
        const weights = { ...best.weights, [name]: step };
        const tried = { weights, merit: merit(weights) };
        if (tried.merit > best.merit) best = tried;
      }
    }
  }
  return best.weights;
}

/** Decides which of the chart's phrases are read as clues. */
import { memoizeWeakly } from '../../base/memoize.ts';
import type { Engine } from '../match/engine.ts';
import type { Tables } from '../tables.ts';

const SCOPE = -1;

/** The clues in the final phrases' trees, those that lost only to clues of other types, and every scope. */
export function cluePhrases(engine: Engine): number[] {
  const { chart, tokens, selector, derivations } = engine;
  const bits = bitsOf(engine.tables);
  const read: number[] = [];
  /** By token: a bit for each type of clue that has been read over it. All are set under a final phrase that is no clue. */
  const claims = new Array<number>(tokens.count).fill(0);

  function claim(phrase: number, bit: number): void {
    for (let token = chart.start(phrase); token < chart.end(phrase); token++) claims[token] |= bit;
  }

  function isUnclaimed(phrase: number): boolean {
    const bit = bits[chart.type(phrase)];
    for (let token = chart.start(phrase); token < chart.end(phrase); token++) if (claims[token] & bit) return false;
    return true;
  }

  function take(phrase: number): void {
    const bit = bits[chart.type(phrase)];
    if (bit > 0) {
      read.push(phrase);
      claim(phrase, bit);
    }
    const base = derivations.depth;
    engine.descend(phrase);
    derivations.pushChildren(phrase);
    for (let index = base; index < derivations.depth; index++) take(derivations.stack[index]);
    derivations.popTo(base);
    engine.ascend();
  }

  for (const final of selector.finals()) {
    take(final);
    if (bits[chart.type(final)] === 0) claim(final, ~0);
  }
  const losers: number[] = [];
  for (const phrase of chart.all()) {
    const bit = bits[chart.type(phrase)];
    if (bit === SCOPE) read.push(phrase);
    else if (bit > 0 && isUnclaimed(phrase)) losers.push(phrase);
  }
  for (const loser of losers.sort((a, b) => selector.compare(a, b))) if (isUnclaimed(loser)) take(loser);
  return read;
}

/** By type of phrase: the bit of its type of clue, or `SCOPE`, or 0 if it is no clue. */
const bitsOf = memoizeWeakly(({ types }: Tables): Int32Array => {
  const clueTypes = [...new Set(types.map(({ clue }) => clue?.type))];
  return Int32Array.from(types, ({ clue }) =>
    clue === undefined ? 0 : clue.type === 'scope' ? SCOPE : 1 << clueTypes.indexOf(clue.type),
  );
});

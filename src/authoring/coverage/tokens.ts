/** Jaśkiewicz's measure: the share of a text's tokens that stand inside final phrases. It needs no compiler. */
import { share } from '../../base/statistics.ts';
import type { Span } from '../../runtime/index.ts';
import { tokenize } from '../../runtime/match/scanner.ts';

export interface TokenCount {
  readonly tokens: number;
  readonly covered: number;
}

export interface TokenCoverage extends TokenCount {
  readonly documents: number;
  /** Of all the tokens, from 0 to 1. */
  readonly total: number;
  /** The mean of the documents' own shares. Empty documents have none. */
  readonly perEntry: number;
}

/** `phrases` are in text order. Tokens are those of the text as given, so a `mend` that deletes some gains nothing. */
export function countTokens(text: string, phrases: readonly Span[]): TokenCount {
  const tokens = tokenize(text);
  let [covered, next] = [0, 0];
  for (const { start } of tokens) {
    while (next < phrases.length && phrases[next].end <= start) next++;
    if (next < phrases.length && phrases[next].start <= start) covered++;
  }
  return { tokens: tokens.length, covered };
}

export class TokenTally {
  readonly #sums = { documents: 0, tokens: 0, covered: 0 };
  #shares = 0;
  #nonEmpty = 0;

  add({ tokens, covered }: TokenCount): void {
    this.#sums.documents++;
    this.#sums.tokens += tokens;
    this.#sums.covered += covered;
    this.#shares += share(covered, tokens);
    this.#nonEmpty += Math.sign(tokens);
  }

  report(): TokenCoverage {
    return {
      ...this.#sums,
      total: share(this.#sums.covered, this.#sums.tokens),
      perEntry: share(this.#shares, this.#nonEmpty),
    };
  }
}

/** Says why one reading won over another. */
import type { Rule } from '../../compiler/rule-set.ts';
import { origin } from '../../compiler/source.ts';
import type { Value } from '../../runtime/index.ts';
import type { Criterion, Match, Reading } from '../reading.ts';
import type { Made, Overlap } from './explanation.ts';

export function made(reading: Reading, match: Omit<Match, 'id'>): Made {
  return { type: match.rule.type.name, rule: origin(match.rule.at), ...reading.span(match) };
}

/** For a phrase of the chart that is in no final phrase's tree. */
export function lossOf(reading: Reading, loser: Match): Overlap {
  const { winner, criterion } = reading.defeat(loser);
  const reasons: Record<Criterion, string> = {
    priority: `it holds a higher priority: ${reading.priority(winner)} against ${reading.priority(loser)}`,
    length: `it is longer: ${winner.to - winner.from} tokens against ${loser.to - loser.from}`,
    leftmost: 'it is as long, and starts further left',
    height: 'it covers the same words with a taller stack of phrases',
    order: 'it covers the same words, and its rule comes earlier',
  };
  return { loser: made(reading, loser), winner: made(reading, winner), criterion, reason: reasons[criterion] };
}

/** A phrase is its type and span, so of the rules for one type that fit the same words just one makes it. */
export function rivalsOf(reading: Reading, match: Match): { rule: Rule; value: Value | undefined }[] {
  return reading.trace.rulesOf(match.rule.type).flatMap((rule) => {
    const verdict = rule === match.rule ? undefined : reading.verdict(rule, match);
    return verdict?.kind === 'phrase' ? { rule, value: verdict.value } : [];
  });
}

/** For one of a phrase's `rivalsOf`. */
export function rivalryOf(reading: Reading, winner: Match, rule: Rule): Overlap {
  const { priority } = winner.rule;
  return {
    loser: made(reading, { ...winner, rule }),
    winner: made(reading, winner),
    ...(priority > rule.priority
      ? { criterion: 'priority', reason: `its rule has a higher priority: ${priority} against ${rule.priority}` }
      : { criterion: 'order', reason: 'both rules make this phrase, and its rule comes earlier' }),
  };
}

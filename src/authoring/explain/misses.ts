/** Finds how far each rule gets before it fails, following a rule into the phrases that it waits for. */
import type { Rule, Type } from '../../compiler/rule-set.ts';
import type { Progress, Reading, Stretch, Verdict } from '../reading.ts';

/** A rule read from `from` to `to`, and made no phrase of that. */
export interface Attempt extends Stretch {
  readonly rule: Rule;
  /** Where the rule itself stands. With an `inner` attempt, that is short of `to`. */
  readonly points: readonly Progress[];
  /** Set if the pattern fits, but the phrase was refused. */
  readonly refusal?: Exclude<Verdict, { kind: 'phrase' }>;
  /** The attempt at a phrase that it wanted, if that got further. */
  readonly inner?: Attempt;
}

/** Each rule's attempt from each position, but for those that end in a phrase, and past the first those that read nothing. */
export function attemptsOf(reading: Reading): Attempt[] {
  const { trace } = reading;
  const attempts: Attempt[] = [];
  const furthest = Array.from({ length: reading.length + 1 }, () => new Map<Type, Attempt | undefined>());

  function furthestFor(type: Type, from: number): Attempt | undefined {
    if (!furthest[from].has(type)) {
      // Noted first, so that a rule which starts with its own type finds nothing more there.
      furthest[from].set(type, undefined);
      const found = trace.rulesOf(type).flatMap((rule) => attempt(rule, from) ?? []);
      for (const each of found) attempts.push(each);
      furthest[from].set(type, found.reduce<Attempt | undefined>(further, undefined));
    }
    return furthest[from].get(type);
  }

  function attempt(rule: Rule, from: number): Attempt | undefined {
    const points = reading.progress(rule, from);
    const standingAt = (position: number): Progress[] => points.filter((point) => point.position === position);
    const to = points.reduce((far, { position }) => Math.max(far, position), from);
    const fit = points.reduce((far, point) => (isComplete(point) ? Math.max(far, point.position) : far), from);
    const verdict = fit > from ? reading.verdict(rule, { from, to: fit }) : undefined;
    if (verdict && verdict.kind !== 'phrase') return { rule, from, to: fit, points: [], refusal: verdict };

    let inner: Attempt | undefined;
    for (const point of points) {
      for (const type of typesWanted(point)) inner = further(inner, furthestFor(type, point.position));
    }
    if (inner && inner.to > to) return { rule, from, to: inner.to, points: standingAt(inner.from), inner };
    return (verdict && fit === to) || (to === from && from > 0)
      ? undefined
      : { rule, from, to, points: standingAt(to) };
  }

  // From the right, so that what a rule waits for is mostly known already, and the calls stay shallow.
  for (let from = reading.length - 1; from >= 0; from--) {
    for (const type of trace.analysis.ruleSet.types) furthestFor(type, from);
  }
  return attempts;
}

const further = (a: Attempt | undefined, b: Attempt | undefined): Attempt | undefined =>
  a === undefined || (b !== undefined && b.to > a.to) ? b : a;

const isComplete = ({ ways }: Progress): boolean => ways.some(({ step, unmet }) => !step && !unmet);

function typesWanted({ ways }: Progress): readonly Type[] {
  return ways.flatMap(({ step, unmet }) => (step?.pattern.kind === 'phrase' && !unmet ? step.pattern.types : []));
}

/**
 * Gives a hidden rule to each lookbehind that may run back to the start of the text. Read backwards, it would cross
 * the same words again from every place that asks; read forwards, it crosses them once.
 *
 *     a <- <&(^ "x"*) "y"     becomes     a <- <&(hidden | ^) "y"     hidden <- ^ "x"*
 */
import { memoizeWeakly } from '../../base/memoize.ts';
import { mapParts, partsOf, type Pattern, type Rule, type RuleSet, type Type } from '../rule-set.ts';
import { capturesOf, isWordTest } from '../shapes.ts';
import { addedType, standIn } from './added-type.ts';

/** A repetition that can go round more often than this makes a lookbehind long. */
const FEW = 3;

export function extractLookbehinds(ruleSet: RuleSet): RuleSet {
  const types: Type[] = [];
  const rules: Rule[] = [];

  const forwards = memoizeWeakly((body: Pattern): Pattern => {
    const type = addedType('a lookbehind', 'hidden', body.at);
    types.push(type);
    rules.push({ type, pattern: extract(body), priority: 0, at: body.at });
    return standIn(type, body);
  });
  const extract: (pattern: Pattern) => Pattern = memoizeWeakly((pattern) => {
    if (isWordTest(pattern)) return pattern;
    if (pattern.kind !== 'look' || !pattern.behind) return mapParts(pattern, extract);
    const { body } = pattern;
    const worthwhile = isAnchored(body) && isLong(body) && capturesOf(body).size === 0;
    return { ...pattern, body: worthwhile ? forwards(body) : extract(body) };
  });

  const written = ruleSet.rules.map((rule) => ({ ...rule, pattern: extract(rule.pattern) }));
  return { ...ruleSet, types: [...ruleSet.types, ...types], rules: [...written, ...rules] };
}

/** Whether it starts with `^`, or with a choice between that and phrases. Words are too common to start from. */
function isAnchored(pattern: Pattern): boolean {
  const leaders = leadersOf(pattern);
  return leaders.some(isStart) && leaders.every((leader) => isStart(leader) || leader.kind === 'phrase');
}

const isStart = (pattern: Pattern): boolean => pattern.kind === 'anchor' && pattern.anchor === 'start';

function leadersOf(pattern: Pattern): Pattern[] {
  if (pattern.kind === 'or') return pattern.parts.flatMap(leadersOf);
  return pattern.kind === 'sequence' ? pattern.parts.slice(0, 1).flatMap(leadersOf) : [pattern];
}

const isLong: (pattern: Pattern) => boolean = memoizeWeakly(
  (pattern) => (pattern.kind === 'repeat' && pattern.max > FEW) || partsOf(pattern).some(isLong),
);

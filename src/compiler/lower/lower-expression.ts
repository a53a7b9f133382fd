import { memoizeWeakly } from '../../base/memoize.ts';
import type { Expression } from '../../runtime/value/expression.ts';
import { translateRegexp } from '../regexp.ts';
import type * as syntax from '../syntax.ts';

/** A checked expression as the runtime takes it: without locations, and with regexps in JavaScript's spelling. */
export const lowerExpression: (expression: syntax.Expression) => Expression = memoizeWeakly((expression) => {
  const json = JSON.stringify(expression, (key, node: syntax.Expression) => {
    if (key === 'at') return undefined;
    return node?.kind === 'regexp' ? { kind: 'regexp', ...translateRegexp(node) } : node;
  });
  return JSON.parse(json) as Expression;
});

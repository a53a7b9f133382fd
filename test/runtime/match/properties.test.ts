import fc from 'fast-check';
import { expect, test } from 'vitest';
import { instantiate } from '../../../src/compiler/index.ts';
import { compiled } from '../../compiler/rules.ts';
import { LISTS, ruleSource, text } from './arbitraries.ts';
import { reference } from './reference.ts';

const numRuns = Number(process.env.RUNS ?? 150);

function forAllRulesAndTexts(check) {
  const property = fc.property(ruleSource, fc.array(text, { minLength: 3, maxLength: 3 }), (source, texts) => {
    const { tables, ruleSet } = compiled(source, LISTS);
    fc.pre(tables !== undefined);
    // One matcher for several texts, since it keeps what it has learnt.
    const matcher = instantiate(JSON.parse(JSON.stringify(tables)));
    for (const text of texts) check(matcher, ruleSet, text);
  });
  fc.assert(property, { numRuns });
}

const ordered = (phrases) =>
  phrases.toSorted((a, b) => a.start - b.start || a.end - b.end || a.type.localeCompare(b.type));

test('the chart and the final phrases equal the naive matcher’s', () => {
  forAllRulesAndTexts((matcher, ruleSet, text) => {
    expect(ordered(matcher.parse(text, { all: true }).phrases)).toEqual(ordered(reference(ruleSet, text, true)));
    expect(matcher.parse(text).phrases).toEqual(reference(ruleSet, text));
  });
});

test('phrases nest, and neither final phrases nor siblings overlap', () => {
  function expectInside(phrases, from, to) {
    phrases.forEach(({ start, end, children }, index) => {
      expect(start).toBeGreaterThanOrEqual(phrases[index - 1]?.end ?? from);
      expect(end).toBeGreaterThan(start);
      expect(end).toBeLessThanOrEqual(to);
      expectInside(children, start, end);
    });
  }
  forAllRulesAndTexts((matcher, _, text) => expectInside(matcher.parse(text.repeat(3)).phrases, 0, 3 * text.length));
});

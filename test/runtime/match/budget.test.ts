import { expect, test } from 'vitest';
import { BudgetExceeded } from '../../../src/runtime/index.ts';
import { matcherOf } from '../../compiler/rules.ts';

const numbers = (count) => '1 '.repeat(count);

test.each([
  ['phrases', 'n <- "1"+', 'makes too many phrases'],
  ['steps', 'n <- "1"+ "x"', 'takes too many steps'],
  ['steps', 'n <- "1" &("1"+ "x")', 'takes too many steps'],
  ['depth', 'n <- "1" n?', 'nests too deeply'],
])('passing the budget’s %s names the rule and the document, and the next goes on', (part, rule, words) => {
  const matcher = matcherOf(`other <- "x"\n${rule}\nlast <- "y"`);
  const parse = () => matcher.parse(numbers(900), { id: 'long', budget: { [part]: 10 } });
  expect(parse).toThrow(BudgetExceeded);
  expect(parse).toThrow(`the rule for n (main.rules:2) ${words} in document "long"`);
  expect(matcher.parse('1 x', { budget: { [part]: 10 } }).phrases.length).toBeGreaterThan(0);
});

test('a raised budget lets a deep tree through', () => {
  const matcher = matcherOf('n <- "1" (n | $)');
  expect(() => matcher.parse(numbers(1100))).toThrow(/"depth" above 1000/);
  expect(matcher.parse(numbers(1100), { budget: { depth: 2000 } }).phrases).toHaveLength(1);
});

test('a value that doubles at each level is stopped', () => {
  const matcher = matcherOf('n <- "1" $ => "x"\nn <- "1" rest:n => rest + rest');
  expect(() => matcher.parse(numbers(60))).toThrow(BudgetExceeded);
});

test('a long chain of overlapping phrases is within the budget', () => {
  expect(matcherOf('pair <- "1" "1"').parse(numbers(200_000)).phrases).toHaveLength(100_000);
});

test('a pile of marks on one letter is one token', () => {
  const text = `a${'\u0301\u0323'.repeat(100_000)}`;
  expect(matcherOf('word <- any').parse(text).phrases).toMatchObject([{ start: 0, end: text.length }]);
});

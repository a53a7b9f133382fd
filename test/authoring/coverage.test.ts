import { expect, test } from 'vitest';
import { Coverage } from '../../src/authoring/coverage/coverage.ts';
import { BudgetExceeded } from '../../src/runtime/index.ts';
import { compiled } from '../compiler/rules.ts';

function covered(source: string, ...texts: string[]) {
  const coverage = new Coverage(compiled(source));
  texts.forEach((text, index) => coverage.add({ id: `${index + 1}`, text }));
  return coverage.report();
}

test('gives the share of tokens in all, and the mean of the entries that have any', () => {
  const report = covered('a <- "x"', 'x', 'x y y', '');
  expect(report).toMatchObject({ documents: 3, tokens: 4, covered: 2, total: 0.5, perEntry: (1 + 1 / 3) / 2 });
  expect(report.worst).toEqual([{ id: '2', tokens: 3, covered: 1, longestGap: 'y y' }]);
});

test('what a mend deletes stays uncovered', () => {
  expect(covered('mend /y/ = ""\na <- "x"', 'x y y y').total).toBe(0.25);
});

test("counts each rule's matches, and those that are kept", () => {
  const { rules, rulesFired } = covered('a <- "x"\nb <- a "y"\nc <- "y"\nd <- "z"', 'x y x');
  expect(rules.map(({ type, matches, kept }) => `${type} ${matches} ${kept}`)).toEqual([
    'a 2 2',
    'b 1 1',
    'c 1 0',
    'd 0 0',
  ]);
  expect(rulesFired).toBe(0.75);
});

test("answers for the author's rules, not for a pack that they import", () => {
  expect(covered('import "rulec:english"\nmine <- "x"', 'x').rules).toMatchObject([{ type: 'mine' }]);
});

test.each([
  ['single words', 'a <- "x" | "y" | "z"', ['"y"', '"z"']],
  ['the outermost', 'a <- "x" | "y" ("p" | "q")', ['"y" ("p" | "q")']],
  ['a let by its name', 'let l = "y" | "z"\na <- "x" | l', ['l', '"y"', '"z"']],
  ['one that only starts to fit', 'let l = "x"\na <- l "w" | l', ['l "w"']],
  ['one hidden by its left neighbour', 'a <- regexp(/[a-z]/) | "x"', ['"x"']],
  ['under a capture and an and', 'a <- n:and(("x" | "y") "."?, any+) => n', ['"y"']],
  ['none of a let that another rule uses up', 'let l = "x" | "."\na <- l\nb <- "x" l', []],
  ['none that are conditions, or in dead rules', 'a <- (^ | <&"y") "x" !("p" | "q")\nb <- "y" | "z"', []],
])('finds unused alternatives: %s', (_, source, unused) => {
  const found = covered(source, 'x .').unusedAlternatives.map(({ text }) => text);
  expect(found.sort()).toEqual(unused.sort());
});

test('lists the commonest uncovered sequences once each, with numbers and names generalised', () => {
  const texts = ['x. Founded in 1410 by Olgerd x', 'x founded in 1520 by Anna', 'founded in 1600 by Jan x', 'x rare'];
  const { gaps } = covered('a <- "x"', ...texts);
  expect(gaps).toMatchObject([{ words: ['founded', 'in', '<number>', 'by', '<Name>'], count: 3 }]);
  expect(gaps[0].examples[0]).toEqual({ id: '2', before: 'x ', text: 'founded in 1520 by Anna', after: '' });
});

test('a document past its budget is left out, and the others go on', () => {
  const coverage = new Coverage(compiled('n <- regexp(/\\d+/)\nn <- n n'), { phrases: 100 });
  expect(() => coverage.add({ id: 'long', text: '1 '.repeat(100) })).toThrow(BudgetExceeded);
  coverage.add({ id: 'short', text: '1 2' });
  expect(coverage.report()).toMatchObject({ documents: 1, total: 1, rules: [{ matches: 2 }, { matches: 1 }] });
});

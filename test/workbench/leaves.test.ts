import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leavesOf, startingIn } from '../../src/workbench/page/detail/leaves.ts';

test('leaves add up to the text, and each span lies whole in one', () => {
  const pieces = fc.array(fc.record({ length: fc.integer({ min: 1, max: 9000 }), isSpan: fc.boolean() }));
  fc.assert(
    fc.property(pieces, (parts) => {
      let end = 0;
      const spans = parts
        .map(({ length }) => ({ start: end, end: (end += length) }))
        .filter((_, at) => parts[at].isSpan);
      const text = 'word '.repeat(end).slice(0, end);
      const leaves = leavesOf(text, spans);
      expect(leaves.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
      expect(leaves.flatMap((leaf) => startingIn(leaf, spans).filter(({ end }) => end <= leaf.end))).toEqual(spans);
    }),
  );
});

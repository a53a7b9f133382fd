import { expect, test } from 'vitest';
import { distinctBy, groupBy, tally } from '../../src/base/multimap.ts';

test('keys keep the order in which they first come, and so do ties', () => {
  const words = ['ford', 'mill', 'farm', 'mill', 'inn'];
  const initial = (word: string) => word[0];
  expect([...groupBy(words, initial).values()]).toEqual([['ford', 'farm'], ['mill', 'mill'], ['inn']]);
  expect(distinctBy(words, initial)).toEqual(['ford', 'mill', 'inn']);
  expect(tally(words).join(' ')).toBe('mill,2 ford,1 farm,1 inn,1');
});

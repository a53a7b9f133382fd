import { expect, test } from 'vitest';
import { Backlog } from '../../../src/workbench/live/backlog.ts';

test('endless work lets its caller go on, and is dropped for newer work', async () => {
  const backlog = new Backlog();
  let steps = 0;
  await backlog.replace(
    (async function* () {
      for (;;) yield steps++;
    })(),
  );
  expect([steps > 0, backlog.isBehind]).toEqual([true, true]);

  const [settled, abandonedAt, done] = [backlog.settled(60_000), steps, [] as string[]];
  await backlog.replace(
    (async function* () {
      yield done.push('newer');
    })(),
  );
  await settled;
  expect([done, steps, backlog.isBehind]).toEqual([['newer'], abandonedAt, false]);
});

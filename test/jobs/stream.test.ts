import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Fault } from '../../src/fault.ts';
import { performEach } from '../../src/jobs/stream.ts';
import { loadPack } from '../../src/packs/index.ts';
import { folderWith } from '../cli/rulec.ts';

async function task() {
  const folder = folderWith({ 'n.rules': 'n <- regexp(/\\d+/)\nn <- n n\n' });
  return { job: 'parse', pack: await loadPack(join(folder, 'n.rules'), { budget: { phrases: 50 } }) } as const;
}

/** Every 500th is past the budget. */
async function* documents(count, onRead = () => {}) {
  for (let n = 0; n < count; n++) {
    onRead();
    yield { id: `d${n}`, text: n % 500 === 7 ? '1 '.repeat(60) : `${n} houses`, file: 'in.csv', line: n + 1 };
  }
}

async function outcomes(jobs) {
  const all = [];
  for await (const outcome of performEach(await task(), documents(4000), jobs)) {
    all.push(outcome instanceof Fault ? outcome.message : [outcome.document.id, outcome.line]);
  }
  return all;
}

describe('a stream of documents', () => {
  it('gives the same results and faults, in order, on any number of threads', async () => {
    const alone = await outcomes(1);
    expect(alone).toHaveLength(4000);
    expect(alone[7]).toMatch(/^in.csv:8: the rule for n .* document "d7"/);
    expect(await outcomes(3)).toEqual(alone);
  });

  it('is read only a little ahead of its results, even if it is endless', async () => {
    let read = 0;
    const results = performEach(
      await task(),
      documents(Infinity, () => read++),
      2,
    );
    await results.next();
    await results.return(undefined);
    expect(read).toBeLessThan(20_000);
  });
});

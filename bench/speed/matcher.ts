/** Races compiled modules against the peers: text in, phrase objects out. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileOrThrow, emitModule } from '../../src/compiler/index.ts';
import type { Document } from '../../src/runtime/index.ts';
import { tokenize } from '../../src/runtime/match/scanner.ts';
import { shipped } from '../../src/shipped.ts';
import { asRules, type CascadeRule, readCascade } from './cascade.ts';
import { ALL_TEXTS, DICTIONARY, readCorpus } from './corpus.ts';
import { race } from './race.ts';

const NAMES = ['rulec', 'Chevrotain', 'wink-nlp'];

export async function benchMatcher(data: string, scratch: string): Promise<void> {
  const texts = await readCorpus(data, ALL_TEXTS);
  for (const size of [30, 300]) {
    const cascade = readCascade(data, size);
    await compare(`${size}-rule cascade`, texts, compiled(asRules(cascade), join(scratch, `cascade-${size}`)), cascade);
  }
  await compare(
    'The sgkp pack, values included, beside the peers on the 300-rule cascade',
    await readCorpus(data, DICTIONARY),
    compiled('import "rulec:sgkp"', join(scratch, 'sgkp')),
    readCascade(data, 300),
  );
}

/** Gives the module's URL. */
function compiled(source: string, name: string): string {
  const { tables } = compileOrThrow(`${name}.rules`, { source });
  writeFileSync(`${name}.mjs`, emitModule(tables, { runtime: pathToFileURL(shipped('dist/runtime/index.js')).href }));
  return pathToFileURL(`${name}.mjs`).href;
}

async function compare(
  title: string,
  documents: readonly Document[],
  module: string,
  cascade: readonly CascadeRule[],
): Promise<void> {
  const laps = await race([{ module }, { peer: 'chevrotain', cascade }, { peer: 'wink', cascade }], documents);
  const tokens = documents.reduce((sum, { text }) => sum + tokenize(text).length, 0);
  const rows = laps.map(({ cpuMs, phrases }, index) => [
    NAMES[index],
    {
      'M tokens/s': +(tokens / cpuMs / 1000).toFixed(2),
      'rulec is x as fast': +(cpuMs / laps[0].cpuMs).toFixed(1),
      'final phrases': phrases,
    },
  ]);
  console.log(`\n${title}: ${documents.length} documents, ${tokens} tokens`);
  console.table(Object.fromEntries(rows));
}

/** Races compiled modules against the peers: text in, phrase objects out. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileOrThrow, emitModule } from '../../src/compiler/index.ts';
import type { Document, Matcher } from '../../src/runtime/index.ts';
import { tokenize } from '../../src/runtime/match/scanner.ts';
import { shipped } from '../../src/shipped.ts';
import { asRules, type Contestant, readCascade } from './cascade.ts';
import { ALL_TEXTS, DICTIONARY, readCorpus } from './corpus.ts';
import { chevrotain } from './peers/chevrotain.ts';
import { wink } from './peers/wink.ts';
import { race } from './timing.ts';

type Parse = (document: Document) => ReturnType<Contestant>;

export async function benchMatcher(data: string, scratch: string): Promise<void> {
  const texts = await readCorpus(data, ALL_TEXTS);
  for (const size of [30, 300]) {
    const rules = await compiledModule(asRules(readCascade(data, size)), join(scratch, `cascade-${size}`));
    compare(`${size}-rule cascade`, texts, rules, data, size);
  }
  const pack = await compiledModule('import "rulec:sgkp"', join(scratch, 'sgkp'));
  compare(
    'The sgkp pack, values included, beside the peers on the 300-rule cascade',
    await readCorpus(data, DICTIONARY),
    pack,
    data,
    300,
  );
}

async function compiledModule(source: string, name: string): Promise<Parse> {
  const { tables } = compileOrThrow(`${name}.rules`, { source });
  writeFileSync(`${name}.mjs`, emitModule(tables, { runtime: pathToFileURL(shipped('dist/runtime/index.js')).href }));
  const { parse } = (await import(pathToFileURL(`${name}.mjs`).href)) as Pick<Matcher, 'parse'>;
  return (document) => parse(document.text, document).phrases;
}

function compare(title: string, documents: readonly Document[], rulec: Parse, data: string, size: number): void {
  const peer = (make: typeof wink): Parse => {
    const contestant = make(readCascade(data, size));
    return ({ text }) => contestant(text);
  };
  const contestants = Object.entries({ rulec, Chevrotain: peer(chevrotain), 'wink-nlp': peer(wink) });
  const countPhrases = (parse: Parse): number => documents.reduce((sum, document) => sum + parse(document).length, 0);
  const times = race(
    contestants.map(
      ([, parse]) =>
        () =>
          countPhrases(parse),
    ),
  );
  const tokens = documents.reduce((sum, { text }) => sum + tokenize(text).length, 0);
  const fasterPeer = Math.min(...times.slice(1));
  const rows = contestants.map(([name, parse], index) => [
    name,
    {
      'M tokens/s': +(tokens / times[index] / 1000).toFixed(2),
      'x faster peer': +(fasterPeer / times[index]).toFixed(1),
      'final phrases': countPhrases(parse),
    },
  ]);
  console.log(`\n${title}: ${documents.length} documents, ${tokens} tokens`);
  console.table(Object.fromEntries(rows));
}

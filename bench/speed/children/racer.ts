/** One entrant of a race. It is sent its entry, and then how many milliseconds each turn lasts. */
import type { Document, Matcher } from '../../../src/runtime/index.ts';
import type { Entrant, Entry, Lap } from '../race.ts';

type Parse = (document: Document) => readonly unknown[];

async function parserOf(entrant: Entrant): Promise<Parse> {
  if ('module' in entrant) {
    const { parse } = (await import(entrant.module)) as Pick<Matcher, 'parse'>;
    return (document) => parse(document.text, document).phrases;
  }
  const make =
    entrant.peer === 'wink'
      ? (await import('../peers/wink.ts')).wink
      : (await import('../peers/chevrotain.ts')).chevrotain;
  const match = make(entrant.cascade);
  return ({ text }) => match(text);
}

/** The time includes the collector's and the optimiser's threads. */
function runFor(duration: number, parse: Parse, documents: readonly Document[]): Lap {
  const before = process.cpuUsage();
  for (let passes = 1; ; passes++) {
    const phrases = documents.reduce((sum, document) => sum + parse(document).length, 0);
    const { user, system } = process.cpuUsage(before);
    if (user + system >= 1000 * duration) return { cpuMs: (user + system) / 1000 / passes, phrases };
  }
}

process.once('message', ({ entrant, documents }: Entry) => {
  void parserOf(entrant).then((parse) => {
    process.on('message', (duration: number) => process.send?.(runFor(duration, parse, documents)));
    process.send?.('ready');
  });
});

/**
 * wink-nlp at its fastest. Its public custom entities have one layer only, so this drives the automaton behind them
 * directly, a layer at a time over numbered symbols, as its own recogniser does; all other pipes are off. It has no
 * character offsets, so its phrases count tokens and carry no text.
 */
import { createRequire } from 'node:module';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { type CascadeRule, type Contestant, layersOf, Symbols } from '../cascade.ts';

interface Automaton {
  learn(patterns: { name: string; pattern: number[] }[]): void;
  recognize(symbols: number[]): [first: number, last: number, type: string][];
}

interface Phrase {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly children: Phrase[];
}

const require = createRequire(import.meta.url);

export function wink(cascade: readonly CascadeRule[]): Contestant {
  const nlp = winkNLP(model, []);
  const symbols = new Symbols(cascade);
  const typeSymbols = new Map(cascade.map(({ type }) => [type, symbols.ofType(type)]));
  const automata = layersOf(cascade).map((layer) => {
    const automaton = (require('wink-nlp/src/automaton.js') as () => Automaton)();
    const spellings = new Map(
      layer
        .toReversed()
        .flatMap(({ type, seq }) => spell(seq, symbols).map((pattern) => [pattern.join(), { name: type, pattern }])),
    );
    automaton.learn([...spellings.values()]);
    return automaton;
  });

  return (text) => {
    let row = nlp.readDoc(text).tokens().out().map(symbols.ofWord);
    /** Beside each symbol: its phrase, or its token's number. */
    let items: (Phrase | number)[] = row.map((_, token) => token);
    for (const automaton of automata) {
      const nextRow: number[] = [];
      const nextItems: typeof items = [];
      let index = 0;
      for (const [first, last, type] of automaton.recognize(row)) {
        for (; index < first; index++) nextItems[nextRow.push(row[index]) - 1] = items[index];
        const [head, tail] = [items[first], items[last]];
        const children: Phrase[] = [];
        for (; index <= last; index++) if (typeof items[index] !== 'number') children.push(items[index] as Phrase);
        nextRow.push(typeSymbols.get(type) ?? 0);
        nextItems.push({
          type,
          start: typeof head === 'number' ? head : head.start,
          end: typeof tail === 'number' ? tail + 1 : tail.end,
          children,
        });
      }
      for (; index < row.length; index++) nextItems[nextRow.push(row[index]) - 1] = items[index];
      [row, items] = [nextRow, nextItems];
    }
    return items.filter((item) => typeof item !== 'number');
  };
}

/** Every sequence of symbols that fits: the automaton has no classes. */
function spell(elements: readonly string[], symbols: Symbols): number[][] {
  return elements.reduce<number[][]>(
    (heads, element) => heads.flatMap((head) => symbols.fitting(element).map((symbol) => [...head, symbol])),
    [[]],
  );
}

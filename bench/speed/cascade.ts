/** The benchmark's rule sets: patterns in layers, each layer built on the phrases of those below. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '../../src/base/multimap.ts';

export interface CascadeRule {
  readonly layer: number;
  readonly type: string;
  /** Each element is `NUM`, `CAP`, `@TYPE`, or words joined by `|` in any letter case. */
  readonly seq: readonly string[];
}

export interface FoundPhrase {
  readonly type: string;
  readonly children: readonly FoundPhrase[];
}

/** Text in, the outermost phrases out. */
export type Contestant = (text: string) => readonly FoundPhrase[];

const SHAPES: Readonly<Record<string, RegExp>> = { NUM: /^\d+$/u, CAP: /^\p{Lu}\p{Ll}+$/u };

export function readCascade(data: string, size: number): CascadeRule[] {
  return JSON.parse(readFileSync(join(data, `cascades/cascade-${size}.json`), 'utf8')) as CascadeRule[];
}

export function asRules(cascade: readonly CascadeRule[]): string {
  const pattern = (element: string): string => {
    if (element in SHAPES) return `regexp(/${SHAPES[element].source.slice(1, -1)}/)`;
    return element.startsWith('@')
      ? element.slice(1)
      : `(${element
          .split('|')
          .map((word) => JSON.stringify(word))
          .join(' | ')})`;
  };
  return cascade.map(({ type, seq }) => `${type} <- ${seq.map(pattern).join(' ')}\n`).join('');
}

export function layersOf(cascade: readonly CascadeRule[]): CascadeRule[][] {
  return [...new Set(cascade.map(({ layer }) => layer))]
    .sort()
    .map((number) => cascade.filter(({ layer }) => layer === number));
}

/**
 * Both peers want one symbol a token, while a word may fit several elements. So a symbol stands for a set of
 * elements, and each distinct word is looked up once, as rulec does. Symbol 0 fits nothing.
 */
export class Symbols {
  /** By symbol: the elements that it fits. */
  readonly elements: (readonly string[])[] = [[]];
  readonly #byWord = new Map<string, number>();
  readonly #byLiteral = new Map<string, string[]>();
  readonly #bySignature = new Map([['', 0]]);

  constructor(cascade: readonly CascadeRule[]) {
    for (const element of new Set(cascade.flatMap(({ seq }) => seq))) {
      if (element in SHAPES || element.startsWith('@')) continue;
      for (const word of element.split('|')) append(this.#byLiteral, word, element);
    }
    for (const word of ['0', 'Qq', ...this.#byLiteral.keys()]) {
      [word, word[0].toUpperCase() + word.slice(1)].forEach(this.ofWord);
    }
    for (const { type } of cascade) this.ofType(type);
  }

  readonly ofWord = (word: string): number => {
    let symbol = this.#byWord.get(word);
    if (symbol === undefined) {
      const shapes = Object.keys(SHAPES).filter((shape) => SHAPES[shape].test(word));
      this.#byWord.set(word, (symbol = this.#intern([...shapes, ...(this.#byLiteral.get(word.toLowerCase()) ?? [])])));
    }
    return symbol;
  };

  ofType(type: string): number {
    return this.#intern([`@${type}`]);
  }

  fitting(element: string): number[] {
    return this.elements.flatMap((elements, symbol) => (elements.includes(element) ? [symbol] : []));
  }

  #intern(elements: readonly string[]): number {
    const symbol = this.#bySignature.get(elements.join(' ')) ?? this.elements.push(elements) - 1;
    this.#bySignature.set(elements.join(' '), symbol);
    return symbol;
  }
}

/** Finds, among the names met so far, those that another may be a spelling of. */
import { distance } from 'fastest-levenshtein';
import { append } from '../../base/multimap.ts';
import { fold, wordsOf } from '../../gazetteer/names/fold.ts';

/** A name's key under each of the pack's spellings that group. */
export type KeysOf = (name: string) => readonly string[];

export interface Like<Item> {
  readonly item: Item;
  /** `sound` is by a key of the pack's; `slip` is a letter's difference, two letters swapped, an initial or a contraction. */
  readonly by: 'sound' | 'slip';
}

/** Of a folded name. A shorter one is a letter from too many others. */
const SHORTEST_MISSPELT = 5;
const LONGEST_MISSPELT = 40;
/** "Constple" keeps this many of the first letters of "Constantinople", and some of the last. */
const CONTRACTION = { head: 5, tail: 2 };

export class Likeness<Item> {
  readonly #keysOf: KeysOf;
  readonly #bySound = new Map<string, Item[]>();
  readonly #byShape = new Map<string, { name: string; item: Item }[]>();

  constructor(keysOf: KeysOf) {
    this.#keysOf = keysOf;
  }

  add(name: string, item: Item): void {
    for (const sound of this.#soundsOf(name)) append(this.#bySound, sound, item);
    for (const shape of shapesOf(name)) append(this.#byShape, shape, { name, item });
  }

  /** Those that sound alike first. One item may come more than once. */
  like(name: string): Like<Item>[] {
    const sounds = this.#soundsOf(name).flatMap((sound) => this.#bySound.get(sound) ?? []);
    const slips = shapesOf(name)
      .flatMap((shape) => this.#byShape.get(shape) ?? [])
      .filter((other) => isSlip(name, other.name) || isSlip(other.name, name));
    return [
      ...sounds.map((item) => ({ item, by: 'sound' as const })),
      ...slips.map(({ item }) => ({ item, by: 'slip' as const })),
    ];
  }

  #soundsOf(name: string): string[] {
    return this.#keysOf(name).flatMap((key, number) => (key ? `${number} ${key}` : []));
  }
}

/** Buckets, such that two names of which one is a slip for the other share at least one. */
function shapesOf(name: string): string[] {
  const key = fold(name);
  if (key.length < SHORTEST_MISSPELT || key.length > LONGEST_MISSPELT) return [];
  const lessOneLetter = Array.from({ length: key.length - 1 }, (_, i) => key.slice(0, i + 1) + key.slice(i + 2));
  const contracted = `${key.slice(0, CONTRACTION.head)}…${key.slice(-CONTRACTION.tail)}`;
  return [...new Set([key, ...lessOneLetter, contracted, withInitial(name)])];
}

function isSlip(short: string, long: string): boolean {
  const [a, b] = [fold(short), fold(long)];
  const edits = distance(a, b);
  const isContraction = a.length > CONTRACTION.head + CONTRACTION.tail && edits === b.length - a.length;
  return (
    edits <= 1 ||
    swapsTwoLetters(a, b) ||
    a === withInitial(long) ||
    (isContraction && !short.includes(' ') && !long.includes(' '))
  );
}

function swapsTwoLetters(a: string, b: string): boolean {
  const at = a.split('').findIndex((letter, i) => letter !== b[i]);
  return at >= 0 && b === a.slice(0, at) + a.charAt(at + 1) + a[at] + a.slice(at + 2);
}

/** Folded, and with the first of several words cut down to its first letter. */
function withInitial(name: string): string {
  const [first, ...rest] = wordsOf(name);
  return fold(rest.length > 0 ? first[0] + rest.join('') : first);
}

/** Finds the commonest word sequences that no phrase covers, in bounded memory. */
import type { Document } from '../../runtime/index.ts';
import { fold } from '../../runtime/match/scanner.ts';
import type { Reading, Stretch } from '../reading.ts';

export interface Gap {
  /** In lower case, with `<number>` for any number and, after the first word, `<Name>` for any capitalised one. */
  readonly words: readonly string[];
  readonly count: number;
  /** From different documents. */
  readonly examples: readonly GapExample[];
}

export interface GapExample {
  readonly id: string;
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

const [NUMBER, NAME] = ['<number>', '<Name>'];
const MAX_LENGTH = 5;
const MAX_EXAMPLES = 2;
const CONTEXT = 24;
/** Past this many sequences the rarer half is forgotten, so in a very large corpus a count may fall a little short. */
const MAX_SEQUENCES = 300_000;
/** A sequence says nothing new if a longer one accounts for this share of its uses. */
const MOSTLY = 0.6;

/** A node of the tree of sequences. */
interface Sequence {
  count: number;
  next: Map<string, Sequence> | undefined;
  examples: GapExample[] | undefined;
}

const newSequence = (): Sequence => ({ count: 0, next: undefined, examples: undefined });

export class Gaps {
  readonly #root = newSequence();
  #size = 0;

  add(document: Document, reading: Reading): void {
    for (const stretch of reading.uncovered()) this.#addStretch(document, reading, stretch);
    if (this.#size <= MAX_SEQUENCES) return;
    for (let least = 2; this.#size > MAX_SEQUENCES / 2; least *= 2) this.#size = prune(this.#root, least);
  }

  /** The commonest first. Long ones are favoured in the picking, or "of" and "the" would fill the list. */
  report(limit: number): Gap[] {
    const worth = ({ words, count }: Gap): number =>
      (count - 1) * words.reduce((sum, word) => sum + weightOf(word), 0) ** 2;
    const candidates = [...repeated(this.#root, [])].filter(({ words }) => words.some(isWord));
    const picked: Gap[] = [];
    for (const gap of candidates.sort((a, b) => worth(b) - worth(a) || b.words.length - a.words.length)) {
      if (picked.length === limit) break;
      if (!picked.some((other) => other.count >= MOSTLY * gap.count && overlap(gap, other))) picked.push(gap);
    }
    return picked.sort((a, b) => b.count - a.count);
  }

  #addStretch(document: Document, reading: Reading, { from, to }: Stretch): void {
    const words = Array.from({ length: to - from }, (_, offset) => reading.word(from + offset));
    const shapes = words.map(shapeOf);
    for (let start = 0; start < words.length; start++) {
      if (!/^[\p{L}\p{Nd}]/u.test(words[start])) continue;
      let sequence = this.#root;
      for (let end = start; end < Math.min(words.length, start + MAX_LENGTH); end++) {
        sequence = this.#extend(sequence, end === start && shapes[end] === NAME ? fold(words[end]) : shapes[end]);
        // Most sequences never come again, so the first use leaves no example.
        if (++sequence.count === 1) continue;
        const examples = (sequence.examples ??= []);
        if (examples.length < MAX_EXAMPLES && examples.at(-1)?.id !== document.id) {
          examples.push(exampleOf(document, reading, { from: from + start, to: from + end + 1 }));
        }
      }
    }
  }

  #extend(sequence: Sequence, word: string): Sequence {
    let next = sequence.next?.get(word);
    if (next === undefined) {
      (sequence.next ??= new Map()).set(detached(word), (next = newSequence()));
      this.#size++;
    }
    return next;
  }
}

const isWord = (word: string): boolean => /^\p{L}/u.test(word);

const weightOf = (word: string): number => (word === NUMBER || word === NAME ? 3 : word.length);

function shapeOf(word: string): string {
  if (/^\p{Nd}/u.test(word)) return NUMBER;
  return /^\p{Lu}/u.test(word) ? NAME : word;
}

/** A long slice of a text would keep all of it alive. */
const detached = (slice: string): string => (slice.length > 12 ? Buffer.from(slice).toString() : slice);

function exampleOf({ id, text }: Document, reading: Reading, stretch: Stretch): GapExample {
  const { start, end } = reading.span(stretch);
  const [before, after] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT)];
  // A word that the cut runs through is dropped.
  return {
    id,
    before: detached(start > CONTEXT ? before.replace(/^\S*\s/, '') : before),
    text: detached(text.slice(start, end)),
    after: detached(end + CONTEXT < text.length ? after.replace(/\s\S*$/, '') : after),
  };
}

/** Drops what has been seen fewer than `least` times, and counts what is left. */
function prune({ next }: Sequence, least: number): number {
  let size = 0;
  for (const [word, sequence] of next ?? []) {
    if (sequence.count < least) next?.delete(word);
    else size += 1 + prune(sequence, least);
  }
  return size;
}

/** The sequences that come more than once, but for those that mostly go on in one way. */
function* repeated({ next }: Sequence, lead: readonly string[]): Generator<Gap> {
  for (const [word, sequence] of next ?? []) {
    const { count, examples } = sequence;
    if (examples === undefined) continue;
    const words = [...lead, word];
    const goesOn = [...(sequence.next?.values() ?? [])].some((longer) => longer.count >= MOSTLY * count);
    if (!goesOn) yield { words, count, examples };
    yield* repeated(sequence, words);
  }
}

/** Whether they share a word, and agree wherever they meet when laid over each other at it. */
function overlap({ words: a }: Gap, { words: b }: Gap): boolean {
  const agreeAt = (shift: number): boolean => a.every((word, index) => (b[index + shift] ?? word) === word);
  return a.some((word, index) => isWord(word) && b.includes(word) && agreeAt(b.indexOf(word) - index));
}

/**
 * Reads a Morfologik dictionary: a finite automaton over UTF-8 bytes ("CFSA2") whose paths spell `form;code;tags`.
 * The code says how to make the lemma of the form.
 */
import { Fault } from '../../fault.ts';
import type { Stemmer } from './stemmer.ts';

const MAGIC = [0x5c, 0x66, 0x73, 0x61, 0xc6];
const LABELS_AT = 8;
const SEPARATOR = 0x3b;
/** An arc starts with a byte of flags, whose low bits index the table of labels; with index 0 the label follows. */
const TARGET_FOLLOWS = 0x80;
const LAST = 0x40;
const LABEL_INDEX = 0x1f;
/** The code's first two bytes count from this letter. */
const ZERO = 0x41;
/** No word is longer. It bounds the walk through a damaged file that has cycles. */
const MAX_PATH = 255;
const MAX_READINGS = 1000;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Morfologik {
  private readonly labels: Uint8Array;
  private readonly arcs: Uint8Array;
  /** A node is the offset of its first arc; 0 is no node. */
  readonly root: number;

  constructor(bytes: Uint8Array) {
    if (!MAGIC.every((byte, index) => bytes[index] === byte)) throw new Fault('this is not a Morfologik dictionary');
    const arcsAt = LABELS_AT + bytes[LABELS_AT - 1];
    this.labels = bytes.subarray(LABELS_AT, arcsAt);
    this.arcs = bytes.subarray(arcsAt);
    this.root = this.target(0);
  }

  /** The lemmas of a form in just this letter case. */
  lemmas(form: string): string[] {
    const bytes = encoder.encode(form);
    const lemmas: string[] = [];
    const node = [...bytes, SEPARATOR].reduce((from, label) => this.follow(from, label), this.root);
    let readings = 0;
    this.walk(
      node,
      (code) => lemmas.push(decoder.decode(applyCode(bytes, code))),
      () => ++readings < MAX_READINGS,
    );
    return lemmas;
  }

  /** Visits each path from `node` up to its next separator, with the node after it, for as long as `goOn` allows arcs. */
  walk(
    node: number,
    visit: (path: readonly number[], after: number) => void,
    goOn = () => true,
    path: number[] = [],
  ): void {
    for (let arc = node; arc !== 0 && path.length < MAX_PATH && goOn(); arc = this.nextArc(arc)) {
      const label = this.label(arc);
      if (label === SEPARATOR) {
        visit(path, this.target(arc));
        continue;
      }
      path.push(label);
      this.walk(this.target(arc), visit, goOn, path);
      path.pop();
    }
  }

  private follow(node: number, label: number): number {
    for (let arc = node; arc !== 0; arc = this.nextArc(arc)) if (this.label(arc) === label) return this.target(arc);
    return 0;
  }

  private label(arc: number): number {
    const index = this.arcs[arc] & LABEL_INDEX;
    return index === 0 ? this.arcs[arc + 1] : this.labels[index];
  }

  private afterLabel(arc: number): number {
    return arc + ((this.arcs[arc] & LABEL_INDEX) === 0 ? 2 : 1);
  }

  private afterArc(arc: number): number {
    let offset = this.afterLabel(arc);
    if ((this.arcs[arc] & TARGET_FOLLOWS) === 0) while (this.arcs[offset++] & 0x80);
    return offset;
  }

  /** The next arc of the same node, or 0. */
  private nextArc(arc: number): number {
    return this.arcs[arc] & LAST || arc >= this.arcs.length ? 0 : this.afterArc(arc);
  }

  private target(arc: number): number {
    if (this.arcs[arc] & TARGET_FOLLOWS) {
      let last = arc;
      for (let next = this.nextArc(arc); next !== 0; next = this.nextArc(next)) last = next;
      return this.afterArc(last);
    }
    // Seven bits a byte, the lowest first.
    let target = 0;
    for (let offset = this.afterArc(arc) - 1; offset >= this.afterLabel(arc); offset--) {
      target = ((target << 7) | (this.arcs[offset] & 0x7f)) >>> 0;
    }
    return target;
  }
}

/** A code cuts so many bytes from the form's start and so many from its end, and appends the rest of itself. */
export function readCode(code: readonly number[]): { front: number; back: number; ending: readonly number[] } {
  return { front: code[0] - ZERO, back: code[1] - ZERO, ending: code.slice(2) };
}

function applyCode(form: Uint8Array, code: readonly number[]): Uint8Array {
  const { front, back, ending } = readCode(code);
  return Uint8Array.from([...form.subarray(front, Math.max(front, form.length - back)), ...ending]);
}

/** A word as written, in lower case, and capitalised: the dictionary tells names from common words by their case. */
export function casings(word: string): string[] {
  const lower = word.toLowerCase();
  return [...new Set([word, lower, lower.replace(/^./u, (first) => first.toUpperCase())])];
}

export function morfologik(bytes: Uint8Array): Stemmer {
  const dictionary = new Morfologik(bytes);
  return (word) => [...new Set(casings(word).flatMap((form) => dictionary.lemmas(form)))];
}

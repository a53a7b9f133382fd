/** Compares keys as bytes. A fuzzy search does this tens of thousands of times, so nothing here allocates. */

/** A key to look for, with what is worked out once for all layers. */
export interface Probe {
  readonly key: string;
  readonly bytes: Uint8Array;
  readonly hash: number;
  readonly signature: number;
  /** How many letters a fuzzy match may be off. */
  readonly mostEdits: number;
}

/** The shortest keys that may be one letter off, and two. */
const SHORTEST_FUZZY_KEYS = [4, 8];
const NOT_ASCII = /[^ -~]/;
const LETTER_BITS = 26;
const LETTERS = (1 << LETTER_BITS) - 1;
const LONGEST = 31;

export function probeFor(key: string): Probe {
  // Keys are ASCII but for what a rewrite may put in, and a loop costs far less than an encoder.
  const bytes = NOT_ASCII.test(key) ? new TextEncoder().encode(key) : new Uint8Array(key.length);
  if (bytes.length === key.length) for (let at = 0; at < key.length; at++) bytes[at] = key.charCodeAt(at);
  const mostEdits = Number(key.length >= SHORTEST_FUZZY_KEYS[0]) + Number(key.length >= SHORTEST_FUZZY_KEYS[1]);
  return {
    key,
    bytes,
    hash: hashOf(bytes, 0, bytes.length),
    signature: signatureOf(bytes, 0, bytes.length),
    mostEdits,
  };
}

/** FNV-1a, cut to 30 bits so that it is a small integer. */
export function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash >>> 2;
}

/** A bit for each letter that the key has, and above those its length. An edit sets one bit and clears one, at most. */
export function signatureOf(bytes: Uint8Array, start: number, end: number): number {
  let signature = Math.min(end - start, LONGEST) << LETTER_BITS;
  for (let at = start; at < end; at++) signature |= 1 << (bytes[at] % LETTER_BITS);
  return signature;
}

/** Rules out, by its signature alone, most keys that are near none of some probes. */
export class Sieve {
  /** The letters that all the probes have, and those that none has. */
  readonly #shared: number = LETTERS;
  readonly #foreign: number = LETTERS;
  readonly #shortest: number = LONGEST;
  readonly #longest: number = 0;
  /** 1 if a second edit is allowed. */
  readonly #second: number = 0;

  constructor(probes: readonly Probe[]) {
    for (const { signature, mostEdits } of probes) {
      this.#shared &= signature;
      this.#foreign &= ~signature;
      this.#shortest = Math.min(this.#shortest, (signature >> LETTER_BITS) - mostEdits);
      this.#longest = Math.max(this.#longest, (signature >> LETTER_BITS) + mostEdits);
      this.#second = Math.max(this.#second, mostEdits - 1);
    }
  }

  /** The first of these signatures that may be near a probe, or `to`. `x & (x - 1)` forgives one bit. */
  next(signatures: Int32Array, from: number, to: number): number {
    const shared = this.#shared;
    const foreign = this.#foreign;
    const second = this.#second;
    const shortest = this.#shortest;
    const longest = this.#longest;
    for (; from < to; from++) {
      const signature = signatures[from];
      let lost = shared & ~signature;
      let gained = foreign & signature;
      lost &= lost - 1;
      gained &= gained - 1;
      const length = signature >> LETTER_BITS;
      const misfit = ((length - shortest) | (longest - length)) >> 31;
      if (((lost & (lost - second)) | (gained & (gained - second)) | misfit) === 0) break;
    }
    return from;
  }
}

/** The Levenshtein distance from `key[from..]` to `text[start..end]`, or some number above `most` if it is more. */
export function editsBetween(
  key: Uint8Array,
  from: number,
  text: Uint8Array,
  start: number,
  end: number,
  most: number,
): number {
  const surplus = Math.abs(key.length - from - (end - start));
  if (surplus > most) return surplus;
  for (; from < key.length && start < end; from++, start++) {
    if (key[from] === text[start]) continue;
    if (most === 0) return 1;
    const changed = editsBetween(key, from + 1, text, start + 1, end, most - 1);
    const dropped = editsBetween(key, from + 1, text, start, end, most - 1);
    const added = editsBetween(key, from, text, start + 1, end, most - 1);
    return 1 + Math.min(changed, dropped, added);
  }
  return surplus;
}

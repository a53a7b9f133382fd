/** What is known of each UTF-16 unit: its kind, and a byte that stands for it. Both are learnt as units are met. */
export const SPACE = 1;
export const LETTER = 2;
export const MARK = 3;
export const DIGIT = 4;
export const OTHER = 5;
/** The second half of a surrogate pair, which stays with the first. */
export const TRAIL = 6;
export const KIND_BITS = 3;

const PATTERNS = [
  [SPACE, /\s/],
  [LETTER, /\p{L}/u],
  [MARK, /\p{M}/u],
  [DIGIT, /\p{Nd}/u],
] as const;

/** The byte of surrogates, and of all the units that come once the other bytes are taken. */
const SHARED = 0xff;

/** By byte. Byte 0 pads a short word. */
const characters = [''];

/** The byte above the kind. The first half of a pair stays 0, since its kind depends on the second. */
export const units = new Uint16Array(0x10000).fill((SHARED << KIND_BITS) | TRAIL, 0xdc00, 0xe000);

export function learnUnit(text: string, index: number): number {
  const code = text.codePointAt(index) ?? 0;
  const character = String.fromCodePoint(code);
  const kind = PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? OTHER;
  if (code > 0xffff || (code >= 0xd800 && code < 0xe000)) return (SHARED << KIND_BITS) | kind;
  const byte = characters.length < SHARED ? characters.push(character) - 1 : SHARED;
  return (units[code] = (byte << KIND_BITS) | kind);
}

/** The word that eight bytes spell, lowest first; unless one of them is shared. */
export function spelling(low: number, high: number): string | undefined {
  let word = '';
  for (let shift = 0; shift < 64; shift += 8) {
    const byte = ((shift < 32 ? low : high) >>> (shift % 32)) & 0xff;
    if (byte === SHARED) return undefined;
    word += characters[byte];
  }
  return word;
}

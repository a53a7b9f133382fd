/** The differences between names that no language minds. */
import anyAscii from 'any-ascii';

/** They stand inside a word, for a soft sign or a glottal stop, and so do not part words. Also the Arabic tatweel. */
const APOSTROPHES = /['`´‘’”ʹ-ʿـ]/g;
const BETWEEN_WORDS = /[^\p{L}\p{M}\p{N}]+/u;
const NOT_ASCII = /[^ -~]/;
const MARKS = /\p{M}/gu;
const ACCENTED_LATIN = /[À-ʯḀ-ỿ]/g;

/** In lower case, without punctuation. */
export function wordsOf(name: string): string[] {
  return name.normalize().toLowerCase().replace(APOSTROPHES, '').split(BETWEEN_WORDS).filter(Boolean);
}

/** Leaves other scripts than Latin in their own letters. */
export function unaccent(text: string): string {
  return NOT_ASCII.test(text) ? text.replace(MARKS, '').replace(ACCENTED_LATIN, toAscii) : text;
}

/** Lower-case ASCII letters, digits and spaces. */
export function toAscii(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return anyAscii(text)
    .toLowerCase()
    .replace(/[^a-z0-9 ]/g, '');
}

/** Equal for names that differ only in case, accents, spaces and punctuation. */
export function fold(name: string): string {
  return unaccent(wordsOf(name).join(''));
}

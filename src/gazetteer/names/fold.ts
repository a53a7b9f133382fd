/** The differences between names that no language minds. Indexing runs this on millions of names. */
import anyAscii from 'any-ascii';
import { memoize } from '../../base/memoize.ts';

export const NAMES_REMEMBERED = 20_000;

/** They stand inside a word, for a soft sign or a glottal stop, and so do not part words. Also the Arabic tatweel. */
const APOSTROPHE = /['`´‘’”\u02b9-\u02bf\u0640]/;
const PART_OF_WORD = /[\p{L}\p{M}\p{N}\p{Surrogate}]/u;
const MARK = /\p{M}/u;
const LATIN = /\p{Script=Latin}/u;

/** Applies `replace` to each UTF-16 unit of a text. It is asked once for each unit, which is far faster than a regexp. */
function unitByUnit(replace: (unit: string) => string): (text: string) => string {
  /** `null` for a unit that stays as it is. */
  const replacements = new Array<string | null | undefined>(2 ** 16);
  return (text) => {
    let [result, copied] = ['', 0];
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      let replacement = replacements[code];
      if (replacement === undefined) {
        replacement = replace(text[at]);
        replacements[code] = replacement = replacement === text[at] ? null : replacement;
      }
      if (replacement === null) continue;
      result += text.slice(copied, at) + replacement;
      copied = at + 1;
    }
    return copied === 0 ? text : result + text.slice(copied);
  };
}

const unpunctuate = unitByUnit((unit) => (APOSTROPHE.test(unit) ? '' : PART_OF_WORD.test(unit) ? unit : ' '));

/** Lower-case ASCII letters, digits and spaces. */
export const toAscii = unitByUnit((unit) =>
  anyAscii(unit)
    .toLowerCase()
    .replace(/[^a-z0-9 ]/g, ''),
);

/** Leaves other scripts than Latin in their own letters. */
export const unaccent = unitByUnit((unit) => (MARK.test(unit) ? '' : LATIN.test(unit) ? toAscii(unit) : unit));

export function lower(text: string): string {
  return text.normalize().toLowerCase();
}

/** In lower case, without punctuation. */
export function wordsOf(name: string): string[] {
  const text = unpunctuate(lower(name));
  return text.includes(' ') ? text.split(' ').filter(Boolean) : [text];
}

/** Equal for names that differ only in case, accents, spaces and punctuation. */
export const fold = memoize((name: string) => unaccent(wordsOf(name).join('')), NAMES_REMEMBERED);

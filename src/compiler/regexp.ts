/** The regexps of `.rules` are JavaScript's in Unicode mode, with POSIX classes, words in any script, and any punctuation escapable. */
import type { Regexp } from '../runtime/value/expression.ts';

const WORD = String.raw`\p{L}\p{M}\p{N}_`;

const POSIX: Readonly<Record<string, string>> = {
  alnum: String.raw`\p{L}\p{M}\p{Nd}`,
  alpha: String.raw`\p{L}\p{M}`,
  blank: String.raw`\p{Zs}\t`,
  cntrl: String.raw`\p{Cc}`,
  digit: '0-9',
  graph: String.raw`\S`,
  lower: String.raw`\p{Ll}`,
  print: String.raw`\P{Cc}`,
  punct: String.raw`\p{P}\p{S}`,
  space: String.raw`\s`,
  upper: String.raw`\p{Lu}`,
  word: WORD,
  xdigit: '0-9A-Fa-f',
};

const OUTSIDE_CLASS: Readonly<Record<string, string>> = {
  '\\w': `[${WORD}]`,
  '\\W': `[^${WORD}]`,
  '\\b': `(?:(?<![${WORD}])(?=[${WORD}])|(?<=[${WORD}])(?![${WORD}]))`,
  '\\B': `(?:(?<=[${WORD}])(?=[${WORD}])|(?<![${WORD}])(?![${WORD}]))`,
};

/** Gives JavaScript's spelling, or throws a `SyntaxError` that says what is wrong. */
export function translateRegexp({ source, flags }: Regexp): Regexp {
  const unknown = /[^imsgu]/.exec(flags);
  if (unknown) throw new SyntaxError(`there is no flag "${unknown[0]}"`);
  let inClass = false;
  const translated = source.normalize().replace(/\\[^]|\[:(\w+):\]|[[\]]/gu, (piece, posix: string | undefined) => {
    if (posix !== undefined) return posixClass(posix, inClass);
    if (!piece.startsWith('\\')) inClass = piece === '[';
    else if (/^\\[^\p{L}\p{N}]/u.test(piece)) return `\\u{${piece.codePointAt(1)?.toString(16)}}`;
    return inClass ? (piece === '\\w' ? WORD : piece) : (OUTSIDE_CLASS[piece] ?? piece);
  });
  const result = { source: translated, flags: `${[...'ims'].filter((flag) => flags.includes(flag)).join('')}u` };
  try {
    // An engine compiles a regexp when it first runs, and only then finds that it is too big.
    new RegExp(result.source, result.flags).test('');
  } catch (error) {
    throw new SyntaxError((error as SyntaxError).message.replace(/^[^]*: /, '').toLowerCase());
  }
  return result;
}

function posixClass(name: string, inClass: boolean): string {
  if (!Object.hasOwn(POSIX, name)) throw new SyntaxError(`there is no class [:${name}:]`);
  if (!inClass) throw new SyntaxError(`a POSIX class needs two pairs of brackets: [[:${name}:]]`);
  return POSIX[name];
}

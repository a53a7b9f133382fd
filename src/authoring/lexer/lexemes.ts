/** Cuts any text into the lexemes of `.rules`. Where grammar/rules.peggy would stop, this goes on. */
import { createToken, type IToken, Lexer } from 'chevrotain';

export type Shape = 'comment' | 'string' | 'regexp' | 'number' | 'word' | 'symbol' | 'invalid';

export interface Lexeme {
  readonly shape: Shape;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A string or a regexp that is not closed runs to the end of its line. */
const PATTERNS: Readonly<Record<Shape | 'space', RegExp>> = {
  space: /[ \t\r\n\u00a0\ufeff]+/y,
  word: /\p{L}[\p{L}\p{M}\p{Nd}_-]*/uy,
  string: /"(?:[^"\\\r\n]+|\\[^\r\n]?)*"?/y,
  comment: /#[^\r\n]*/y,
  regexp: /\/(?:[^/[\\\r\n]+|\[(?:\[:[a-z]+:\]|\\[^\r\n]?|[^\]\\\r\n])*\]?|\\[^\r\n]?)*(?:\/[a-z]*)?/y,
  symbol: /<[-&!]|=>|[=!<>]=|\?\?|\.\.\.|[-+*/%<>=!&|?^$~.,:()[\]{}]/y,
  number: /\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?/iy,
  invalid: /./suy,
};

/** Anywhere else a slash divides. */
function expectsRegexp(earlier: readonly IToken[]): boolean {
  const last = earlier.findLastIndex(({ tokenType }) => tokenType.name !== 'comment');
  const image = earlier[last]?.image;
  return image === '(' || image === ',' || (image === 'mend' && earlier[last - 1]?.image !== '.');
}

// The patterns are functions because Chevrotain's own reading of regexps knows no Unicode properties.
const lexer = new Lexer(
  Object.entries(PATTERNS).map(([name, regexp]) =>
    createToken({
      name,
      pattern(text, offset, earlier) {
        regexp.lastIndex = offset;
        if (name === 'regexp' && !(text[offset] === '/' && expectsRegexp(earlier))) return null;
        return regexp.exec(text);
      },
      line_breaks: false,
      ...(name === 'space' && { group: Lexer.SKIPPED }),
    }),
  ),
  { positionTracking: 'onlyOffset' },
);

export function lexemesOf(text: string): Lexeme[] {
  return lexer.tokenize(text).tokens.map(({ tokenType, image, startOffset }) => ({
    shape: tokenType.name as Shape,
    text: image,
    start: startOffset,
    end: startOffset + image.length,
  }));
}

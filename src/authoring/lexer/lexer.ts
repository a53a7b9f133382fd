/**
 * Says what part each token of a `.rules` file plays, however unfinished the file is. It runs in browsers too.
 * A property test holds it to grammar/rules.peggy.
 */
import type { Span } from '../../runtime/document.ts';
import { type Lexeme, lexemesOf } from './lexemes.ts';

export type Role =
  | 'comment'
  | 'string'
  /** The string of an `import` or a `list`. */
  | 'path'
  | 'regexp'
  | 'number'
  | 'keyword'
  | 'operator'
  | 'punctuation'
  /** The name that a rule, a `type` or a `let` declares. */
  | 'definition'
  /** A name that can only be a type's. */
  | 'type'
  /** A type or a named pattern, in a pattern. */
  | 'reference'
  /** The `x` of `x:a`, or of `for x in`. */
  | 'capture'
  | 'variable'
  | 'field'
  /** The `x` of `{ x }`: a field and a variable at once. */
  | 'shorthand'
  | 'function'
  /** `text`, `number` or `boolean`, in a `type`. */
  | 'kind'
  | 'language'
  | 'invalid';

/** The part of a declaration that a token stands in. A token that begins a part stands in the one before. */
export type Section = 'head' | 'pattern' | 'value' | 'kinds';

export interface Token extends Span {
  readonly role: Role;
  readonly text: string;
  readonly section: Section;
  /** Whether a declaration starts with it. */
  readonly first: boolean;
  /** The innermost bracket that is open before it. */
  readonly within?: Token;
}

const DECLARATION_WORDS = ['type', 'let', 'block', 'import', 'language', 'forms', 'mend', 'test'];
export const KEYWORDS: ReadonlySet<string> = new Set([
  ...DECLARATION_WORDS,
  ...'where priority is has not no with headword any newline and or if then else for in true false'.split(' '),
]);

const CALLED_KEYWORDS = ['type', 'or', 'and', 'not'];
const PUNCTUATION = /^[.,:()[\]{}]$/;
const UNINDENTED = /[\r\n](?:\ufeff[^\r\n]*)?$/;
/** What a line within an unclosed bracket would hardly begin with, unless it is the next declaration. */
const OPENING = new RegExp(
  String.raw`(?:${DECLARATION_WORDS.join('|')})[ \t]+(?![ \t:])|\p{L}[\p{L}\p{M}\p{Nd}_-]*[ \t]*<-`,
  'uy',
);

export const opens = ({ text }: Pick<Token, 'text'>): boolean => text === '(' || text === '[' || text === '{';
export const closes = ({ text }: Pick<Token, 'text'>): boolean => text === ')' || text === ']' || text === '}';

/** Every character but spaces is in one token. */
export function lex(text: string): Token[] {
  const lexemes = lexemesOf(text);
  const tokens: Token[] = [];
  let declaration: DeclarationReader | undefined;
  lexemes.forEach((lexeme, index) => {
    const { start, end } = lexeme;
    if (lexeme.shape === 'comment') {
      tokens.push({ role: 'comment', text: lexeme.text, start, end, section: 'head', first: false });
      return;
    }
    OPENING.lastIndex = start;
    const unindented = UNINDENTED.test(text.slice(lexemes[index - 1]?.end, start));
    if (declaration === undefined || (unindented && (declaration.within === undefined || OPENING.test(text)))) {
      declaration = new DeclarationReader();
    }
    let ahead = index + 1;
    while (lexemes[ahead]?.shape === 'comment') ahead++;
    tokens.push(...declaration.read(lexeme, lexemes[ahead]));
  });
  return tokens;
}

class DeclarationReader {
  within?: Token;
  #section: Section = 'head';
  #first?: Token;
  #last?: Token;
  /** The function whose bracket was the last token. */
  #callee?: string;

  read(lexeme: Lexeme, next?: Lexeme): Token[] {
    if (lexeme.text !== '<-' || this.#section !== 'value') return [this.#take(lexeme, next)];
    // In a value, `a<-1` compares.
    const middle = lexeme.start + 1;
    return [this.#take({ ...lexeme, text: '<', end: middle }), this.#take({ ...lexeme, text: '-', start: middle })];
  }

  #take(lexeme: Lexeme, next?: Lexeme): Token {
    const { text, start, end } = lexeme;
    const [section, within, last] = [this.#section, this.within, this.#last];
    const token = { role: this.#roleOf(lexeme, next), text, start, end, section, first: last === undefined, within };
    this.#first ??= token;
    this.#last = token;
    this.#callee = text === '(' && last?.role === 'function' ? last.text : undefined;
    this.within = opens(token) ? token : closes(token) ? within?.within : within;
    this.#section = this.#sectionAfter(token);
    return token;
  }

  #sectionAfter({ role, text, section }: Token): Section {
    const word = this.#first?.text;
    if (section === 'pattern' && (text === '=>' || text === 'where' || text === 'priority')) return 'value';
    if (section !== 'head') return section;
    if (text === '<-' || (word === 'let' && text === '=')) return 'pattern';
    if (word === 'type' && text === '{') return 'kinds';
    return word === 'test' && role === 'type' ? 'value' : 'head';
  }

  #roleOf(lexeme: Lexeme, next?: Lexeme): Role {
    switch (lexeme.shape) {
      case 'symbol':
        return PUNCTUATION.test(lexeme.text) ? 'punctuation' : 'operator';
      case 'string':
        return this.#callee === 'list' || this.#first?.text === 'import' ? 'path' : 'string';
      case 'word':
        return this.#roleOfWord(lexeme.text, next?.text, next?.start === lexeme.end);
      default:
        return lexeme.shape;
    }
  }

  #roleOfWord(word: string, next: string | undefined, touchesNext: boolean): Role {
    const last = this.#last?.text;
    const isKeyword = KEYWORDS.has(word);
    const isCalled = touchesNext && next === '(';
    const startsField = this.within?.text === '{' && (last === '{' || last === ',');
    switch (this.#section) {
      case 'head':
        if (last === 'language') return 'language';
        if (isKeyword) return 'keyword';
        return last === undefined || last === 'let' || last === 'type' ? 'definition' : 'type';
      case 'kinds':
        return startsField ? 'field' : 'kind';
      case 'pattern':
        if (isKeyword) return isCalled && CALLED_KEYWORDS.includes(word) ? 'function' : 'keyword';
        if (isCalled) return 'function';
        if (touchesNext && next === ':') return 'capture';
        return this.#callee === 'type' || this.#callee === 'subtype' ? 'type' : 'reference';
      case 'value':
        if (last === '.' || (startsField && next === ':')) return 'field';
        if (isKeyword) return 'keyword';
        if (startsField) return 'shorthand';
        return last === 'for' ? 'capture' : isCalled ? 'function' : 'variable';
    }
  }
}

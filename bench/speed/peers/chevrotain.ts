/**
 * Chevrotain at its fastest: a lexer of three token types with first-character hints and offsets only, keywords by
 * hash look-up, and for each layer a parser with embedded actions whose patterns are factored by their first token,
 * so that each position costs one table look-up rather than a try of every pattern.
 */
import {
  createToken,
  createTokenInstance,
  EmbeddedActionsParser,
  type IOrAlt,
  type IToken,
  Lexer,
  tokenMatcher,
  type TokenType,
} from 'chevrotain';
import { type CascadeRule, type Contestant, layersOf, Symbols } from '../cascade.ts';

interface Phrase {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly value: string;
  readonly children: Phrase[];
}

/** The Latin letters, which are all that the corpus has: the lexer's fast path takes no Unicode properties. */
const lexer = new Lexer(
  [
    createToken({ name: 'Space', pattern: /\s+/, group: Lexer.SKIPPED }),
    createToken({ name: 'Word', pattern: /[A-Za-zÀ-ÖØ-öø-ɏ]+/ }),
    createToken({ name: 'Digits', pattern: /\d+/ }),
    createToken({ name: 'Other', pattern: /[\0-@[-`{-\uffff]/ }),
  ],
  { positionTracking: 'onlyOffset', ensureOptimizations: true },
);

export function chevrotain(cascade: readonly CascadeRule[]): Contestant {
  const symbols = new Symbols(cascade);
  const category = (name: string): TokenType => createToken({ name, pattern: Lexer.NA });
  const anything = category('Anything');
  const elements = new Map(
    [...new Set(cascade.flatMap(({ seq }) => seq))].map((element, index) => [element, category(`Element${index}`)]),
  );
  const tokenTypes = symbols.elements.map((fitted, symbol) =>
    createToken({
      name: `Symbol${symbol}`,
      pattern: Lexer.NA,
      categories: [anything, ...fitted.flatMap((element) => elements.get(element) ?? [])],
    }),
  );
  const parsers = layersOf(cascade).map((layer) => new LayerParser(layer, { symbols, anything, elements, tokenTypes }));

  return (text) => {
    let { tokens } = lexer.tokenize(text);
    for (const token of tokens) {
      token.tokenType = tokenTypes[symbols.ofWord(token.image)];
      token.tokenTypeIdx = token.tokenType.tokenTypeIdx ?? 0;
    }
    for (const parser of parsers) tokens = parser.rewrite(text, tokens);
    const phrases: Phrase[] = [];
    for (const { payload } of tokens) if (payload !== undefined) phrases.push(payload as Phrase);
    return phrases;
  };
}

interface Alphabet {
  readonly symbols: Symbols;
  readonly anything: TokenType;
  readonly elements: ReadonlyMap<string, TokenType>;
  readonly tokenTypes: readonly TokenType[];
}

/** Replaces each leftmost, longest match of one layer by a token that carries its phrase. */
class LayerParser extends EmbeddedActionsParser {
  private text = '';
  private output: IToken[] = [];
  private readonly layer: () => void;

  constructor(rules: readonly CascadeRule[], { symbols, anything, elements, tokenTypes }: Alphabet) {
    super([anything, ...elements.values(), ...tokenTypes], { maxLookahead: 1, skipValidations: true });
    const longestFirst = rules.toSorted((a, b) => b.seq.length - a.seq.length);
    const starts = symbols.elements.flatMap((fitted, symbol): IOrAlt<void>[] => {
      const candidates = longestFirst.filter(({ seq }) => fitted.includes(seq[0]));
      if (candidates.length === 0) return [];
      const tails = candidates.map(({ type, seq }) => {
        const tail = seq.slice(1).flatMap((element) => elements.get(element) ?? []);
        return this.tail(type, tokenTypes[symbols.ofType(type)], tail);
      });
      const bare = candidates.findIndex(({ seq }) => seq.length === 1);
      const alternatives = bare < 0 ? [...tails, { ALT: () => this.keep(this.LA(0)) }] : tails.slice(0, bare + 1);
      const rule = this.RULE(`start${symbol}`, () => {
        this.CONSUME(tokenTypes[symbol]);
        if (alternatives.length === 1) alternatives[0].ALT();
        else this.OR(alternatives);
      });
      return [{ ALT: () => this.SUBRULE(rule) }];
    });
    const choice = [...starts, { ALT: () => this.keep(this.CONSUME(anything)) }];
    const step = (): void => this.OR(choice);
    this.layer = this.RULE('layer', () => this.MANY(step));
    this.performSelfAnalysis();
  }

  rewrite(text: string, tokens: IToken[]): IToken[] {
    this.text = text;
    this.input = tokens;
    this.output = [];
    this.layer();
    return this.output;
  }

  private keep(token: IToken): void {
    if (!this.RECORDING_PHASE) this.output.push(token);
  }

  /** The rest of a pattern whose first token has just been consumed. */
  private tail(type: string, tokenType: TokenType, elements: readonly TokenType[]): IOrAlt<void> {
    return {
      // Chevrotain's own lookahead commits as soon as one pattern is left, though the text may then fail to fit it.
      GATE: () => elements.every((element, index) => index === 0 || tokenMatcher(this.LA(index + 1), element)),
      ALT: () => {
        const first = this.LA(0);
        const children: Phrase[] = first.payload === undefined ? [] : [first.payload as Phrase];
        let last = first;
        for (let index = 0; index < elements.length; index++) {
          last = this.consume(index + 1, elements[index]);
          if (last.payload !== undefined) children.push(last.payload as Phrase);
        }
        if (this.RECORDING_PHASE) return;
        const [start, end] = [first.startOffset, last.startOffset + last.image.length];
        const token = createTokenInstance(tokenType, this.text.slice(start, end), start, end, 0, 0, 0, 0);
        token.payload = { type, start, end, value: token.image, children };
        this.output.push(token);
      },
    };
  }
}

import type { BuiltinName } from './builtins.ts';

/** The arguments of `new RegExp`. */
export interface Regexp {
  readonly source: string;
  readonly flags: string;
}

export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

/** The language of `where` and `=>`. The compiler adds a location to each node through `Extra`. */
export type Expression<Extra = unknown, Callee = BuiltinName> = Extra &
  (
    | { readonly kind: 'constant'; readonly value: string | number | boolean }
    | ({ readonly kind: 'regexp' } & Regexp)
    | { readonly kind: 'name'; readonly name: string }
    | { readonly kind: 'headword' }
    | { readonly kind: 'list' | 'record'; readonly members: readonly Member<Extra, Callee>[] }
    | { readonly kind: 'field'; readonly of: Expression<Extra, Callee>; readonly name: string }
    | { readonly kind: 'index'; readonly of: Expression<Extra, Callee>; readonly index: Expression<Extra, Callee> }
    | { readonly kind: 'unary'; readonly operator: '-' | 'not'; readonly of: Expression<Extra, Callee> }
    | {
        readonly kind: 'binary';
        readonly operator: Arithmetic | Comparison | '??' | 'and' | 'or';
        readonly left: Expression<Extra, Callee>;
        readonly right: Expression<Extra, Callee>;
      }
    | {
        readonly kind: 'if';
        readonly test: Expression<Extra, Callee>;
        readonly consequent: Expression<Extra, Callee>;
        readonly alternate?: Expression<Extra, Callee>;
      }
    | {
        readonly kind: 'for';
        readonly name: string;
        readonly of: Expression<Extra, Callee>;
        readonly body: Expression<Extra, Callee>;
      }
    | { readonly kind: 'call'; readonly name: Callee; readonly operands: readonly Expression<Extra, Callee>[] }
  );

/** An item of a list, a field of a record (with its `name`), or a spread into either. */
export type Member<Extra = unknown, Callee = BuiltinName> = Extra & {
  readonly name?: string;
  readonly spread?: boolean;
  readonly value: Expression<Extra, Callee>;
};

/** The lexer's roles as the protocol's standard token types, which every colour theme knows. */
import * as lsp from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { lex, type Role } from '../lexer/lexer.ts';

const TOKEN_TYPES: Readonly<Record<Role, string | undefined>> = {
  comment: 'comment',
  string: 'string',
  path: 'string',
  regexp: 'regexp',
  number: 'number',
  keyword: 'keyword',
  operator: 'operator',
  punctuation: undefined,
  definition: 'type',
  type: 'type',
  reference: 'type',
  capture: 'parameter',
  variable: 'parameter',
  field: 'property',
  shorthand: 'property',
  function: 'function',
  kind: 'keyword',
  language: 'enumMember',
  invalid: undefined,
};

export const LEGEND: lsp.SemanticTokensLegend = {
  tokenTypes: [...new Set(Object.values(TOKEN_TYPES))].filter((type) => type !== undefined),
  tokenModifiers: ['declaration'],
};

export function coloursOf(document: TextDocument): lsp.SemanticTokens {
  const builder = new lsp.SemanticTokensBuilder();
  for (const { role, start, end } of lex(document.getText())) {
    const type = TOKEN_TYPES[role];
    if (type === undefined) continue;
    const { line, character } = document.positionAt(start);
    const declares = role === 'definition' || role === 'capture';
    builder.push(line, character, end - start, LEGEND.tokenTypes.indexOf(type), Number(declares));
  }
  return builder.build();
}

/** Renames a type, a named pattern or a capture, unless that would change what the rules mean. */
import * as lsp from 'vscode-languageserver';
import type { Rule } from '../../compiler/rule-set.ts';
import { type Location, origin } from '../../compiler/source.ts';
import { lex, type Role } from '../lexer/lexer.ts';
import { rangeOf } from './buffers.ts';
import {
  capturesIn,
  holds,
  type Meanings,
  type Occurrence,
  NAME_ROLES,
  nameOf,
  placeOf,
  VARIABLE_ROLES,
} from './meanings.ts';
import { type Cursor, findReferences } from './navigation.ts';

/** Throws an error for the editor to show if the name cannot be changed. */
export function prepareRename({ meanings, occurrence }: Cursor): lsp.Range {
  const name = nameOf(occurrence);
  const occurrences = meanings.occurrencesLike(occurrence);
  if (occurrences.length === 0) refuse('Only a type, a named pattern or a capture can be renamed.');
  const foreign = occurrences.find(({ file }) => !file.own);
  if (foreign) refuse(`"${name}" belongs to ${foreign.at.source.name}, which is not among these rules' own files.`);
  const unclear = meanings
    .spelt(name, rolesLike(occurrence))
    .find(({ file, at }) => file.declarations.some((each) => each.kind === 'broken' && holds(each.at, at)));
  if (unclear) refuse(`Mend the syntax at ${origin(unclear.at)} first: it names "${name}" too.`);
  return rangeOf(occurrence.at);
}

export function rename(cursor: Cursor, written: string): lsp.WorkspaceEdit {
  prepareRename(cursor);
  const name = written.trim().normalize();
  const [token] = lex(name);
  if (token?.role !== 'definition' || token.text !== name) {
    refuse(`"${name}" is no name: use letters, digits and hyphens, start with a letter, and avoid keywords.`);
  }

  const uses = findReferences(cursor);
  for (const meanings of name === nameOf(cursor.occurrence) ? [] : new Set(uses.values())) {
    const [rival] = rivalsOf(name, [...uses.keys()], meanings);
    if (rival) refuse(`"${name}" is already in use at ${origin(rival)}.`);
  }
  const changes: Record<string, lsp.TextEdit[]> = {};
  for (const { token, at } of uses.keys()) {
    const newText = token.role === 'shorthand' ? `${token.text}: ${name}` : name;
    (changes[cursor.buffers.uriOf(at.source.path)] ??= []).push({ range: rangeOf(at), newText });
  }
  return { changes };
}

/** Where a new name already means something that the renamed one would hide or merge with. */
function rivalsOf(name: string, uses: readonly Occurrence[], meanings: Meanings): Location[] {
  const spelt = meanings.spelt(name, rolesLike(uses[0])).map(({ at }) => at);
  if (rolesLike(uses[0]) === NAME_ROLES) return spelt;
  const places = new Set(uses.map(({ at }) => placeOf(at)));
  const isUsedIn = ({ at, pattern }: Rule): boolean =>
    uses.some((use) => holds(at, use.at)) ||
    capturesIn(pattern, nameOf(uses[0])).some((capture) => places.has(placeOf(capture)));
  return meanings.analysis.ruleSet.rules
    .filter(isUsedIn)
    .flatMap(({ at, pattern }) => [...capturesIn(pattern, name), ...spelt.filter((rival) => holds(at, rival))]);
}

function rolesLike({ token }: Occurrence): readonly Role[] {
  return VARIABLE_ROLES.includes(token.role) ? VARIABLE_ROLES : NAME_ROLES;
}

function refuse(reason: string): never {
  throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, reason);
}

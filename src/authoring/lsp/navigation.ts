/** Definitions, references and the outline. */
import * as lsp from 'vscode-languageserver';
import { resolveImport } from '../../compiler/parse/load-files.ts';
import { parseFile } from '../../compiler/parse/parse-file.ts';
import type { Source } from '../../compiler/source.ts';
import type { Declaration, Name } from '../../compiler/syntax.ts';
import { type Buffers, rangeOf } from './buffers.ts';
import { entriesUsing } from './entries.ts';
import { holds, Meanings, type Occurrence, placeOf } from './meanings.ts';

/** What a request is about. */
export interface Cursor {
  readonly buffers: Buffers;
  /** The editor's folders. */
  readonly workspace: readonly string[];
  readonly meanings: Meanings;
  readonly occurrence: Occurrence;
}

export const defines = ({ token }: Occurrence): boolean => token.role === 'definition' || token.role === 'capture';

/** A type's declaration and each of its rules, a `let`, a variable's captures, or the file that a path names. */
export function findDefinitions({ buffers, meanings, occurrence }: Cursor): lsp.Location[] {
  if (occurrence.token.role === 'path') {
    const path = fileNamedBy(occurrence, meanings, buffers);
    return path ? [{ uri: buffers.uriOf(path), range: lsp.Range.create(0, 0, 0, 0) }] : [];
  }
  const occurrences = meanings.occurrencesLike(occurrence);
  // An `is` alone declares a type too.
  const found = occurrences.some(defines)
    ? occurrences.filter(defines)
    : occurrences.filter(({ token }) => token.role === 'type');
  return found
    .toSorted((a, b) => Number(a.token.first) - Number(b.token.first))
    .map(({ at }) => buffers.locationOf(at));
}

function fileNamedBy({ file, at }: Occurrence, meanings: Meanings, { read }: Buffers): string | undefined {
  const declaration = file.declarations.find((each) => holds(each.at, at));
  if (declaration?.kind === 'import') return resolveImport(declaration.path, read, () => {})?.path;
  return meanings.patternAround(at, 'list')?.list.source.path;
}

/** The occurrences in every rule set that shares one, such as two packs that import one file, each with its rule set. */
export function findReferences({ buffers, workspace, meanings, occurrence }: Cursor): Map<Occurrence, Meanings> {
  const near = meanings.occurrencesLike(occurrence);
  const uses = new Map(near.map((use) => [placeOf(use.at), [use, meanings] as const]));
  const paths = [...new Set(near.map(({ at }) => at.source.path))];
  for (const entry of entriesUsing(paths, workspace, buffers)) {
    const other = new Meanings(entry, buffers);
    const shared = near.find(({ at }) => other.fileAt(at.source.path));
    const same = shared && other.occurrenceAt(shared.at.source.path, shared.at.start);
    for (const use of same ? other.occurrencesLike(same) : []) {
      if (!uses.has(placeOf(use.at))) uses.set(placeOf(use.at), [use, other]);
    }
  }
  return new Map(uses.values());
}

export function outlineOf(source: Source): lsp.DocumentSymbol[] {
  const symbol = (kind: lsp.SymbolKind, { text, at }: Name, whole: Declaration): lsp.DocumentSymbol[] => [
    { name: text, detail: whole.kind, kind, range: rangeOf(whole.at), selectionRange: rangeOf(at) },
  ];
  return parseFile(source, () => {}).declarations.flatMap((declaration) => {
    if (declaration.kind === 'rule') return symbol(lsp.SymbolKind.Function, declaration.head, declaration);
    if (declaration.kind === 'type') return symbol(lsp.SymbolKind.Class, declaration.name, declaration);
    return declaration.kind === 'let' ? symbol(lsp.SymbolKind.Constant, declaration.name, declaration) : [];
  });
}

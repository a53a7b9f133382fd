/** The files as the editor sees them, and the translation between its places and the compiler's. */
import { basename, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as lsp from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Read } from '../../compiler/parse/load-files.ts';
import { readRulesOrList } from '../../compiler/read.ts';
import { lineAndColumn, type Location, type Source } from '../../compiler/source.ts';

/** A buffer that was never saved counts as a file in the working folder. */
export function pathOf(uri: string): string {
  return uri.startsWith('file:') ? fileURLToPath(uri) : resolve(encodeURIComponent(uri));
}

export function sourceOf(document: TextDocument): Source {
  const path = pathOf(document.uri);
  return { path, name: basename(path), text: document.getText() };
}

export function rangeOf({ source, start, end }: Location): lsp.Range {
  const positionOf = (offset: number): lsp.Position => {
    const { line, column } = lineAndColumn(source, offset);
    return { line: line - 1, character: column - 1 };
  };
  return { start: positionOf(start), end: positionOf(end) };
}

/** The open documents at one moment, over the disk. */
export class Buffers {
  /** By path. */
  readonly open: ReadonlyMap<string, TextDocument>;
  readonly #saved = new Map<string, string>();

  constructor(documents: readonly TextDocument[]) {
    this.open = new Map(documents.map((document) => [pathOf(document.uri), document]));
  }

  readonly read: Read = (path) => {
    const text = this.open.get(path)?.getText() ?? this.#saved.get(path) ?? readRulesOrList(path, undefined);
    this.#saved.set(path, text);
    return text;
  };

  /** Editors spell one path in several ways, and know only their own. */
  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? pathToFileURL(path).href;
  }

  locationOf(at: Location): lsp.Location {
    return { uri: this.uriOf(at.source.path), range: rangeOf(at) };
  }
}

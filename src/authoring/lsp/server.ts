/** The language server. Each request is answered from the buffers and the disk as they are, so none is ever stale. */
import * as lsp from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { VERSION } from '../../version.ts';
import { formatRules } from '../format/format.ts';
import { Buffers, pathOf, rangeOf, sourceOf } from './buffers.ts';
import { Checker } from './checker.ts';
import { coloursOf, LEGEND } from './colours.ts';
import { complete } from './completion.ts';
import { quickFixes } from './fixes.ts';
import { hover } from './hover.ts';
import { Meanings } from './meanings.ts';
import { type Cursor, defines, findDefinitions, findReferences, outlineOf } from './navigation.ts';
import { prepareRename, rename } from './rename.ts';

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['.', ':', '"', '/'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  documentFormattingProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
  semanticTokensProvider: { legend: LEGEND, full: true },
};

const WATCHERS = [{ globPattern: '**/*.{rules,csv,tsv,txt}' }, { globPattern: '**/pack.yaml' }];

export function serve(connection: lsp.Connection): void {
  const documents = new lsp.TextDocuments(TextDocument);
  const now = (): Buffers => new Buffers(documents.all());
  const checker = new Checker(now, connection);
  let workspace: string[] = [];

  /** Makes a handler that answers null for a document that is not open. */
  function inDocument<Params extends { textDocument: lsp.TextDocumentIdentifier }, Result>(
    answer: (document: TextDocument, params: Params) => Result | undefined,
  ): (params: Params) => Result | null {
    return (params) => {
      const document = documents.get(params.textDocument.uri);
      return (document && answer(document, params)) ?? null;
    };
  }

  /** Makes a handler that answers null where there is no word. */
  function atCursor<Params extends lsp.TextDocumentPositionParams, Result>(
    answer: (cursor: Cursor, params: Params) => Result | undefined,
  ): (params: Params) => Result | null {
    return inDocument((document, params: Params) => {
      const [path, buffers] = [pathOf(document.uri), now()];
      const meanings = Meanings.around(path, buffers);
      const occurrence = meanings.occurrenceAt(path, document.offsetAt(params.position));
      return occurrence && answer({ buffers, workspace, meanings, occurrence }, params);
    });
  }

  connection.onInitialize(({ workspaceFolders, capabilities }) => {
    workspace = (workspaceFolders ?? []).map(({ uri }) => pathOf(uri));
    if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      connection.onInitialized(
        () => void connection.client.register(lsp.DidChangeWatchedFilesNotification.type, { watchers: WATCHERS }),
      );
    }
    return { capabilities: CAPABILITIES, serverInfo: { name: 'rulec', version: VERSION } };
  });

  documents.onDidChangeContent(({ document }) => checker.touch(pathOf(document.uri)));
  documents.onDidClose(({ document }) => checker.touch(pathOf(document.uri)));
  connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(({ uri }) => checker.touch(pathOf(uri))));

  connection.onCompletion(
    inDocument((document, { position }) => complete(sourceOf(document), document.offsetAt(position), now())),
  );
  connection.onHover(atCursor(({ occurrence, meanings }) => hover(occurrence, meanings)));
  connection.onDefinition(atCursor(findDefinitions));
  connection.onReferences(
    atCursor((cursor, { context }) =>
      [...findReferences(cursor).keys()]
        .filter((occurrence) => context.includeDeclaration || !defines(occurrence))
        .map(({ at }) => cursor.buffers.locationOf(at)),
    ),
  );
  connection.onPrepareRename(atCursor(prepareRename));
  connection.onRenameRequest(atCursor((cursor, { newName }) => rename(cursor, newName)));
  connection.onDocumentSymbol(inDocument((document) => outlineOf(sourceOf(document))));
  connection.onCodeAction(inDocument((document, { range }) => quickFixes(document, range, now())));
  connection.onDocumentFormatting(inDocument(formattingOf));
  connection.languages.semanticTokens.on((params) => inDocument(coloursOf)(params) ?? { data: [] });

  documents.listen(connection);
  connection.listen();
}

function formattingOf(document: TextDocument): lsp.TextEdit[] {
  const source = sourceOf(document);
  const { text } = formatRules(source);
  return text === source.text ? [] : [{ range: rangeOf({ source, start: 0, end: source.text.length }), newText: text }];
}

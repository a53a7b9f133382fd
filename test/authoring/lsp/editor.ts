/** An editor, as far as the tests need one: it talks to a real `rulec lsp` over its standard input and output. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith, RULEC } from '../../cli/rulec.ts';

/** Marks the cursor in a text. */
const CURSOR = '‸';

export async function startServer(workspace: string) {
  const child = spawn(process.execPath, [...RULEC, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = lsp.createMessageConnection(child.stdout, child.stdin);
  const published: lsp.PublishDiagnosticsParams[] = [];
  const logged: string[] = [];
  connection.onNotification(lsp.PublishDiagnosticsNotification.type, (params) => void published.push(params));
  connection.onNotification(lsp.LogMessageNotification.type, ({ message }) => void logged.push(message));
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: null,
    capabilities: {},
    workspaceFolders: [{ name: 'test', uri: pathToFileURL(workspace).href }],
  });
  await connection.sendNotification('initialized', {});

  /** Gives the exit status. */
  async function stop() {
    await connection.sendRequest('shutdown');
    const exited = once(child, 'exit');
    await connection.sendNotification('exit');
    return (await exited)[0];
  }
  return { connection, published, logged, stop };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Edits the files of a folder that lasts for one test. */
export function editing({ connection, published, logged }: Server, files: Record<string, string> | string) {
  const folder = typeof files === 'string' ? files : folderWith(files);
  const open = new Map<string, TextDocument>();
  const uriOf = (file: string) => (file.startsWith('untitled:') ? file : pathToFileURL(join(folder, file)).href);
  const fileOf = (uri: string) => relative(folder, fileURLToPath(uri));
  const documentAt = (uri: string) =>
    open.get(uri) ?? TextDocument.create(uri, 'rules', 0, readFileSync(fileURLToPath(uri), 'utf8'));
  const notify = (method: string, params: object) => connection.sendNotification(`textDocument/${method}`, params);

  async function close(file: string) {
    if (open.delete(uriOf(file))) await notify('didClose', { textDocument: { uri: uriOf(file) } });
  }
  onTestFinished(async () => {
    for (const uri of open.keys()) await notify('didClose', { textDocument: { uri } });
    expect(logged).toEqual([]);
  });

  /** Opens a file if need be, and replaces its buffer. Gives the place of the cursor. */
  async function type(file: string, marked = documentAt(uriOf(file)).getText()) {
    const [uri, text] = [uriOf(file), marked.replace(CURSOR, '')];
    const version = (open.get(uri)?.version ?? 0) + 1;
    const document = TextDocument.create(uri, 'rules', version, text);
    open.set(uri, document);
    if (version === 1) await notify('didOpen', { textDocument: { uri, languageId: 'rules', version, text } });
    else await notify('didChange', { textDocument: { uri, version }, contentChanges: [{ text }] });
    return { textDocument: { uri }, position: document.positionAt(marked.indexOf(CURSOR)) };
  }

  return {
    folder,
    uriOf,
    type,
    close,
    /** Makes a request at the cursor. */
    async ask<Result>(method: string, file: string, marked?: string, more = {}) {
      return connection.sendRequest<Result>(`textDocument/${method}`, { ...(await type(file, marked)), ...more });
    },
    /** Waits until the file's current version has just these diagnostics, each as `code: text`. */
    async shows(file: string, expected: string[]) {
      const uri = uriOf(file);
      const shown = () => {
        const { version, diagnostics } = published.findLast((each) => each.uri === uri) ?? {};
        if (version !== open.get(uri)?.version) return undefined;
        return diagnostics?.map(({ code, range }) => `${code}: ${documentAt(uri).getText(range)}`);
      };
      await expect.poll(shown, { timeout: 60_000 }).toEqual(expected);
    },
    /** `file:line text` */
    describe: ({ uri, range }: lsp.Location) =>
      `${fileOf(uri)}:${range.start.line + 1} ${documentAt(uri).getText(range)}`.trim(),
    /** The texts that an edit would leave, by file. */
    applied: ({ changes = {} }: lsp.WorkspaceEdit) =>
      Object.fromEntries(
        Object.entries(changes).map(([uri, edits]) => [fileOf(uri), TextDocument.applyEdits(documentAt(uri), edits)]),
      ),
  };
}

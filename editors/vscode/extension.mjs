/** Starts `rulec lsp`, which does all the work. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { platform } from 'node:process';
import { workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

let client;

export async function activate() {
  const documentSelector = ['file', 'untitled'].map((scheme) => ({ scheme, language: 'rules' }));
  client = new LanguageClient('rulec', findServer(), { documentSelector });
  await client.start();
}

export function deactivate() {
  return client?.stop();
}

/** A project's own rulec comes before the PATH's, so that the editor and the build agree. */
function findServer() {
  const folders = (workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
  const chosen = workspace.getConfiguration('rulec').get('path');
  const home = chosen
    ? resolve(folders[0] ?? '', chosen)
    : folders.map((folder) => join(folder, 'node_modules/rulec')).find((path) => existsSync(path));
  if (home) return { module: join(home, 'dist/cli/main.js'), args: ['lsp'], transport: TransportKind.stdio };
  // On Windows, npm installs a command as a batch file.
  return { command: 'rulec', args: ['lsp'], options: { shell: platform === 'win32' } };
}

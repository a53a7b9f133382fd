/**
 * Keeps the editor's diagnostics up to date, in three steps of which a keystroke cancels those to come: the checks of
 * the open files, their examples, and then the files that are not open.
 */
import { inspect } from 'node:util';
import * as lsp from 'vscode-languageserver';
import { analyze, type Diagnostic } from '../../compiler/index.ts';
import { type Buffers, rangeOf } from './buffers.ts';
import { entryOf } from './entries.ts';
import { Findings } from './findings.ts';

/** Long enough for an answer to leave, and for the keystrokes that are on their way to come in. */
const BREATH_MS = 5;
const PAUSE_MS = 400;

export class Checker {
  /** By entry. */
  readonly #ruleSets = new Map<string, Findings>();
  /** What the editor shows, by URI. */
  readonly #shown = new Map<string, readonly Diagnostic[]>();
  #timer?: NodeJS.Timeout;
  readonly #buffers: () => Buffers;
  readonly #connection: lsp.Connection;

  constructor(buffers: () => Buffers, connection: lsp.Connection) {
    this.#buffers = buffers;
    this.#connection = connection;
  }

  /** The file has changed, in the editor or on disk, or has been opened or closed. */
  touch(path: string): void {
    for (const [entry, { analysis }] of this.#ruleSets) if (analysis.paths.includes(path)) this.#ruleSets.delete(entry);
    this.#schedule(BREATH_MS, () => this.#checkOpenFiles(this.#buffers()));
  }

  #schedule(delay: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      try {
        work();
      } catch (error) {
        // The next keystroke may well get past the bug, if the server is still there.
        this.#connection.console.error(inspect(error));
      }
    }, delay);
  }

  #checkOpenFiles(buffers: Buffers): void {
    const open = [...buffers.open].map(([path, { uri, version }]) => {
      const entry = entryOf(path, buffers);
      const findings = this.#ruleSets.get(entry) ?? new Findings(analyze(entry, { read: buffers.read }));
      this.#ruleSets.set(entry, findings);
      return { path, uri, version, entry, findings, isReady: findings.isReady(path) };
    });
    for (const entry of this.#ruleSets.keys()) {
      if (!open.some((file) => file.entry === entry)) this.#ruleSets.delete(entry);
    }

    for (const { path, uri, version, findings, isReady } of open) {
      this.#show(
        uri,
        isReady ? findings.inFile(path) : findings.guessInFile(path, this.#shown.get(uri) ?? []),
        version,
      );
    }
    this.#schedule(BREATH_MS, () => {
      for (const { path, uri, version, findings, isReady } of open) {
        if (!isReady) this.#show(uri, findings.inFile(path), version);
      }
      this.#schedule(PAUSE_MS, () => this.#checkClosedFiles(buffers));
    });
  }

  /** Of two packs that share a file, the last speaks for it. */
  #checkClosedFiles(buffers: Buffers): void {
    const byUri = new Map([...this.#shown.keys()].map((uri): [string, Diagnostic[]] => [uri, []]));
    for (const findings of this.#ruleSets.values()) {
      for (const path of findings.analysis.paths) byUri.set(buffers.uriOf(path), findings.inFile(path));
    }
    for (const { uri } of buffers.open.values()) byUri.delete(uri);
    for (const [uri, found] of byUri) if (found.length > 0 || this.#shown.has(uri)) this.#show(uri, found);
  }

  #show(uri: string, found: readonly Diagnostic[], version?: number): void {
    if (found.length > 0) this.#shown.set(uri, found);
    else this.#shown.delete(uri);
    void this.#connection.sendDiagnostics({ uri, version, diagnostics: found.map(toProtocol) });
  }
}

export function toProtocol({ at, severity, code, message, fix }: Diagnostic): lsp.Diagnostic {
  return {
    range: rangeOf(at),
    severity: severity === 'error' ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    source: 'rulec',
    code,
    message: `${message}\nfix: ${fix}`,
  };
}

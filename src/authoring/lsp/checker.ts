/** Keeps the editor's diagnostics up to date: the compiler's, and the examples that fail. */
import { inspect } from 'node:util';
import * as lsp from 'vscode-languageserver';
import { type Compilation, compile, type Diagnostic, instantiate } from '../../compiler/index.ts';
import { runExamples } from '../examples.ts';
import { type Buffers, rangeOf } from './buffers.ts';
import { entryOf } from './entries.ts';

/** Keystrokes that come closer together than this are checked as one. */
const BURST_MS = 5;
/** The examples of files that are not open wait for a pause in the typing. */
const PAUSE_MS = 400;

export class Checker {
  /** By entry, for each open file. */
  private compilations = new Map<string, Compilation>();
  /** The failures among all the examples of a compilation, once they have been run. */
  private readonly failures = new WeakMap<Compilation, Diagnostic[]>();
  private readonly changed = new Set<string>();
  /** The URIs that have diagnostics, or had when last told. */
  private shown = new Set<string>();
  private timer?: NodeJS.Timeout;
  private readonly buffers: () => Buffers;
  private readonly connection: lsp.Connection;

  constructor(buffers: () => Buffers, connection: lsp.Connection) {
    this.buffers = buffers;
    this.connection = connection;
  }

  /** The file has changed, in the editor or on disk, or has been opened or closed. */
  touch(path: string): void {
    this.changed.add(path);
    this.schedule(BURST_MS, () => this.check());
  }

  private schedule(delay: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      try {
        work();
      } catch (error) {
        // The next keystroke may well get past the bug, if the server is still there.
        this.connection.console.error(inspect(error));
      }
    }, delay);
  }

  private publish(diagnostics: lsp.PublishDiagnosticsParams): void {
    void this.connection.sendDiagnostics(diagnostics);
  }

  private check(): void {
    const buffers = this.buffers();
    const stillGood = [...this.compilations].filter(([, { paths }]) => !paths.some((path) => this.changed.has(path)));
    const known = new Map(stillGood);
    this.changed.clear();
    this.compilations = new Map();

    const contexts = [...buffers.open].map(([path, { uri, version }]) => {
      const entry = entryOf(path, buffers);
      const compilation = known.get(entry) ?? compile(entry, { read: buffers.read });
      known.set(entry, compilation);
      this.compilations.set(entry, compilation);
      return { path, uri, version, compilation };
    });
    for (const { path, uri, version, compilation } of contexts) {
      const found = [...compilation.diagnostics, ...(this.failures.get(compilation) ?? failuresOf(compilation, path))];
      this.publish({ uri, version, diagnostics: found.filter(({ at }) => at.source.path === path).map(toProtocol) });
      this.shown.add(uri);
    }
    this.schedule(PAUSE_MS, () => this.checkClosedFiles(buffers));
  }

  private checkClosedFiles(buffers: Buffers): void {
    const byUri = new Map<string, { compilation: Compilation; found: Diagnostic[] }>();
    for (const compilation of this.compilations.values()) {
      const failures = this.failures.get(compilation) ?? failuresOf(compilation);
      this.failures.set(compilation, failures);
      for (const diagnostic of [...compilation.diagnostics, ...failures]) {
        // Of two packs that share a file, the first speaks for it.
        const uri = buffers.uriOf(diagnostic.at.source.path);
        const first = byUri.get(uri) ?? { compilation, found: [] };
        if (first.compilation === compilation) first.found.push(diagnostic);
        byUri.set(uri, first);
      }
    }
    const open = new Set([...buffers.open.values()].map(({ uri }) => uri));
    for (const uri of new Set([...this.shown, ...byUri.keys()]))
      if (!open.has(uri)) this.publish({ uri, diagnostics: byUri.get(uri)?.found.map(toProtocol) ?? [] });
    this.shown = new Set([...open, ...byUri.keys()]);
  }
}

/** Of one file's examples, or of all. */
function failuresOf({ ruleSet, tables }: Compilation, path?: string): Diagnostic[] {
  const examples = ruleSet.examples.filter(({ at }) => path === undefined || at.source.path === path);
  if (tables === undefined || examples.length === 0) return [];
  return runExamples({ ...ruleSet, examples }, instantiate(tables)).flatMap(({ failure }) => failure ?? []);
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

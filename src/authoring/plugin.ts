/** `rulec/plugin`: lets Vite, Vitest, Rollup and Rolldown import `.rules` files. */
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { emitRuntime } from '../compiler/emit/emit-module.ts';
import {
  compile,
  type Diagnostic,
  emitDeclarations,
  emitModule,
  formatDiagnostic,
  isError,
} from '../compiler/index.ts';
import { lineAndColumn } from '../compiler/source.ts';
import { isRulesFile } from '../packs/find.ts';

export interface PluginOptions {
  /** Write `x.rules.d.ts` beside each imported `x.rules`, for TypeScript. The default is true. */
  readonly types?: boolean;
  /** Of the word lists, if not UTF-8. */
  readonly encoding?: string;
}

interface Log {
  message: string;
  id: string;
  /** The line counts from 1, and the column from 0. */
  loc: { file: string; line: number; column: number };
}

/** As much of the bundlers' interface as is used, so that this package needs the types of none of them. */
interface Context {
  addWatchFile(path: string): void;
  warn(log: Log | string): void;
  error(log: Log): never;
}

interface ViteContext {
  environment: { hot: { send(payload: { type: 'full-reload' }): void } };
}

export interface Plugin {
  name: string;
  resolveId(id: string): string | null;
  load(id: string): string | null;
  transform(this: Context, code: string, id: string): { code: string; map: { mappings: '' } } | null;
  hotUpdate(this: ViteContext, update: { file: string }): void;
}

/** One copy for all the rules of a build. It imports nothing, so a bundler needs no further plug-in to resolve it. */
const RUNTIME = 'virtual:rulec-runtime';
const RESOLVED_RUNTIME = `\0${RUNTIME}`;

export default function rulec({ types = true, encoding }: PluginOptions = {}): Plugin {
  /** By module that did not compile: the files that it read. Vite keeps track of those only for one that did. */
  const failures = new Map<string, readonly string[]>();

  return {
    name: 'rulec',
    resolveId: (id) => (id === RUNTIME ? RESOLVED_RUNTIME : null),
    load: (id) => (id === RESOLVED_RUNTIME ? emitRuntime() : null),
    transform(_code, id) {
      if (!isRulesFile(id)) return null;
      // The file is read again, since a bundler's own reading garbles what is not UTF-8 and says nothing.
      const { tables, ruleSet, diagnostics, paths } = compile(id, { encoding });
      // A missing file may be what a failed build waits for. Otherwise Vite would take it for a missing import.
      for (const path of tables ? paths.filter(isFile) : paths) this.addWatchFile(path);
      for (const warning of diagnostics) if (!isError(warning)) this.warn(logOf([warning]));
      failures.set(id, tables ? [] : paths);
      if (tables === undefined) return this.error(logOf(diagnostics.filter(isError)));
      if (types && !id.includes('node_modules')) declare(`${id}.d.ts`, emitDeclarations(ruleSet), this);
      return { code: emitModule(tables, { runtime: RUNTIME }), map: { mappings: '' } };
    },
    hotUpdate({ file }) {
      if ([...failures.values()].flat().includes(resolve(file))) this.environment.hot.send({ type: 'full-reload' });
    },
  };
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Bundlers show one place for each error, so that is the first's. */
function logOf(diagnostics: readonly Diagnostic[]): Log {
  const { source, start } = diagnostics[0].at;
  const { line, column } = lineAndColumn(source, start);
  return {
    message: diagnostics.map(formatDiagnostic).join('\n\n'),
    id: source.path,
    loc: { file: source.path, line, column: column - 1 },
  };
}

/** A file that is up to date is not touched, which would wake watchers, nor one that rulec did not write. */
function declare(path: string, text: string, context: Context): void {
  try {
    const old = existsSync(path) ? readFileSync(path, 'utf8') : undefined;
    const [banner] = text.split('\n', 1);
    if (old === undefined || (old !== text && old.startsWith(banner))) writeFileSync(path, text);
  } catch (error) {
    context.warn(`The types of these rules were not written: ${(error as Error).message}`);
  }
}

/** The compiler: every pass, in order. */
import { resolve } from 'node:path';
import { Fault } from '../fault.ts';
import { reportCycles } from './check/report-cycles.ts';
import { reportDeadRules } from './check/report-dead-rules.ts';
import { reportEmptyMatches } from './check/report-empty-matches.ts';
import { reportRegexps } from './check/report-regexps.ts';
import { reportUnbounded } from './check/report-unbounded.ts';
import { reportUnknownStems } from './check/report-unknown-stems.ts';
import { reportValues } from './check/report-values.ts';
import { type Diagnostic, diagnostics, type Report } from './diagnostics.ts';
import { formatDiagnostic } from './format-diagnostic.ts';
import { LIMITS } from './limits.ts';
import { link } from './link/link.ts';
import { buildTables, type Lowered } from './lower/build-tables.ts';
import { extractBlocks } from './lower/extract-blocks.ts';
import { extractConjunctions } from './lower/extract-conjunctions.ts';
import { extractLookbehinds } from './lower/extract-lookbehinds.ts';
import { type File, loadFiles, type Read } from './parse/load-files.ts';
import { readRulesOrList } from './read.ts';
import type { RuleSet } from './rule-set.ts';

export type { Diagnostic } from './diagnostics.ts';
export { emitDeclarations } from './emit/emit-declarations.ts';
export { emitModule } from './emit/emit-module.ts';
export { formatDiagnostic } from './format-diagnostic.ts';
export { instantiate } from './stemmers.ts';

const checks = [
  reportCycles,
  reportEmptyMatches,
  reportDeadRules,
  reportRegexps,
  reportValues,
  reportUnknownStems,
  reportUnbounded,
];

/** Takes a rule set that has passed the checks. */
export function lower(ruleSet: RuleSet): Lowered {
  return buildTables(extractConjunctions(extractLookbehinds(extractBlocks(ruleSet))));
}

export interface CompileOptions {
  /** The entry file's text, in place of what is on disk. */
  readonly source?: string;
  /** Reads every other file: an editor's unsaved buffers, say. */
  readonly read?: Read;
  /** Of the word lists, if not UTF-8. */
  readonly encoding?: string;
  /** The rules are known to pass the checks, as a loaded pack's do, so those are skipped. */
  readonly checked?: boolean;
}

export interface Analysis {
  /** The entry file first. */
  readonly files: readonly File[];
  /** The absolute path of each file that was read or missed, lists included: what a watcher watches. */
  readonly paths: readonly string[];
  readonly ruleSet: RuleSet;
  /** By file, then by place. */
  readonly diagnostics: readonly Diagnostic[];
}

/** There are tables unless a diagnostic is an error. */
export type Compilation = Analysis & (Lowered | { readonly tables?: undefined });

export const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** Parses, links and checks. Throws a `Fault` only if the entry file cannot be read. */
export function analyze(file: string, options: CompileOptions = {}): Analysis {
  const { source, encoding, read: readFile = (path) => readRulesOrList(path, encoding) } = options;
  const paths = new Set<string>();
  const read: Read = (path) => {
    paths.add(path);
    return source !== undefined && path === resolve(file) ? source : readFile(path);
  };
  // A fault in a `let` is met once for each use.
  const found = new Map<string, Diagnostic>();
  const report: Report = (diagnostic) =>
    found.set([diagnostic.at.source.path, diagnostic.at.start, diagnostic.message].join(), diagnostic);

  const files = loadFiles(file, read, report);
  const ruleSet = withinLimits(files, report, () => link(files, read, report)) ?? link([], read, report);
  for (const check of options.checked ? [] : checks) withinLimits(files, report, () => check(ruleSet, report));

  const order = [...paths];
  const byPlace = ({ at: a }: Diagnostic, { at: b }: Diagnostic): number =>
    order.indexOf(a.source.path) - order.indexOf(b.source.path) || a.start - b.start;
  return { files, paths: order, ruleSet, diagnostics: [...found.values()].sort(byPlace) };
}

export function compile(file: string, options: CompileOptions = {}): Compilation {
  return compileAnalyzed(analyze(file, options));
}

export function compileAnalyzed(analysis: Analysis): Compilation {
  if (analysis.diagnostics.some(isError)) return analysis;
  const found = [...analysis.diagnostics];
  const lowered = withinLimits(
    analysis.files,
    (diagnostic) => found.push(diagnostic),
    () => lower(analysis.ruleSet),
  );
  return lowered ? { ...analysis, ...lowered } : { ...analysis, diagnostics: found };
}

/** The rules have errors. Its message is all the diagnostics, as they are printed. */
export class CompileFault extends Fault {
  override readonly name = 'CompileFault';
  readonly diagnostics: readonly Diagnostic[];

  constructor(found: readonly Diagnostic[]) {
    super(found.map(formatDiagnostic).join('\n\n'));
    this.diagnostics = found;
  }
}

/** Like `compile`, but throws a `CompileFault` if there are errors. */
export function compileOrThrow(file: string, options: CompileOptions = {}): Analysis & Lowered {
  const compilation = compile(file, options);
  if (compilation.tables === undefined) throw new CompileFault(compilation.diagnostics);
  return compilation;
}

/** Rules that are each within the limits can still, all together, outgrow the automaton or the call stack. */
function withinLimits<Result>(files: readonly File[], report: Report, pass: () => Result): Result | undefined {
  try {
    return pass();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    report(
      diagnostics.tooLarge(
        { source: files[0].source, start: 0, end: 1 },
        'these rules nest too deeply, or have more steps',
        LIMITS.edges,
      ),
    );
    return undefined;
  }
}

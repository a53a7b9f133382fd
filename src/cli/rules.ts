/** What the commands that take `.rules` files share. */
import { type Compilation, compile, type Diagnostic, formatDiagnostic } from '../compiler/index.ts';
import { Fault } from '../fault.ts';
import { expandFolders } from '../formats/files.ts';
import { fail, report } from './exit.ts';
import { paintFor, printable } from './terminal.ts';

/** Prints diagnostics to standard error. An error makes the run fail. */
export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  const paint = paintFor(process.stderr);
  for (const diagnostic of diagnostics) {
    const isError = diagnostic.severity === 'error';
    const [heading, line, caret, fix] = printable(formatDiagnostic(diagnostic)).split(/\n(?= )/);
    const lines = [paint('bold', heading), line, paint(isError ? 'red' : 'yellow', caret), paint('cyan', fix)];
    process.stderr.write(`${lines.join('\n')}\n\n`);
    if (isError) fail();
  }
}

/**
 * Compiles each file that is named, and in each folder those that no other there imports. Diagnostics are printed.
 */
export function compileAll(paths: readonly string[], encoding?: string): Compilation[] {
  const compilations = paths.flatMap((path) => {
    const found = expandFolders([path], (name) => name.endsWith('.rules')).flatMap((file) => {
      if (!(file instanceof Fault)) return [compile(file, { encoding })];
      report(file);
      return [];
    });
    const roots: Compilation[] = [];
    for (const compilation of found.toSorted((a, b) => b.files.length - a.files.length)) {
      if (!roots.some(({ paths }) => paths.includes(compilation.paths[0]))) roots.push(compilation);
    }
    return roots;
  });
  for (const { diagnostics } of compilations) printDiagnostics(diagnostics);
  return compilations;
}

/** What the commands that take `.rules` files share. */
import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { type Compilation, compile, type Diagnostic, isError } from '../compiler/index.ts';
import { Fault } from '../fault.ts';
import { expandFolders } from '../formats/files.ts';
import { ALWAYS_UTF8, readText } from '../formats/text.ts';
import { findPack, isRulesFile, PACK_FILE } from '../packs/find.ts';
import { fail, report, WrongCall } from './exit.ts';
import { announceDiagnostic } from './terminal.ts';

/** Prints diagnostics to standard error. An error makes the run fail. */
export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  diagnostics.forEach(announceDiagnostic);
  if (diagnostics.some(isError)) fail();
}

/** The file itself, or a folder's `.rules` files but those of installed packages. What cannot be read is reported. */
export function rulesFilesIn(path: string): string[] {
  const isOwn = (file: string): boolean => !relative(path, file).split(sep).includes('node_modules');
  const found = expandFolders([path], (file) => isRulesFile(file) && isOwn(file), '.rules file');
  found.filter((file) => file instanceof Fault).forEach(report);
  return found.filter((file) => typeof file === 'string');
}

/**
 * Compiles each file that is named, in each folder those that no other there imports, and the pack's rules. Prints
 * the diagnostics, and the faults in the `pack.yaml` of that pack and of those in the folders.
 */
export async function compileAll(paths: readonly string[], { pack, encoding }: RulesFlags): Promise<Compilation[]> {
  if (paths.length === 0 && pack === undefined) {
    throw new WrongCall('name a .rules file or a folder, or a pack with --pack');
  }
  const compilations: Compilation[] = [];
  for (const path of [...paths, ...(pack === undefined ? [] : await rulesOfPack(findPack(pack)))]) {
    const files = rulesFilesIn(path);
    const settings = new Set(files.filter((file) => file !== path).map((file) => join(dirname(file), PACK_FILE)));
    for (const file of settings) if (existsSync(file)) await rulesOfPack(file);
    compilations.push(...rootsOf(files.map((file) => compile(file, { encoding }))));
  }
  for (const { diagnostics } of compilations) printDiagnostics(diagnostics);
  return compilations;
}

export interface RulesFlags {
  readonly pack?: string;
  readonly encoding?: string;
}

function rootsOf(compilations: readonly Compilation[]): Compilation[] {
  const roots: Compilation[] = [];
  for (const compilation of compilations.toSorted((a, b) => b.files.length - a.files.length)) {
    if (!roots.some(({ paths }) => paths.includes(compilation.paths[0]))) roots.push(compilation);
  }
  return roots;
}

/** None if its settings have faults, which are reported. */
async function rulesOfPack(file: string): Promise<string[]> {
  const { describePack, lacksRules } = await import('../packs/settings.ts');
  try {
    const { rules } = describePack(file, (path) => readText(path, ALWAYS_UTF8));
    return [rules ?? lacksRules(file)];
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    report(error);
    return [];
  }
}

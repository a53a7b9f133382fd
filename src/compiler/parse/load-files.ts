/** Reads and parses a file and all that it imports. */
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { Fault } from '../../fault.ts';
import { shipped } from '../../shipped.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import type { Source } from '../source.ts';
import { declarationsOf, type Name, type Syntax } from '../syntax.ts';
import { parseFile } from './parse-file.ts';

/** Gives the text of the file at an absolute path, or throws a `Fault`. */
export type Read = (path: string) => string;

export interface File extends Syntax {
  readonly imports: readonly File[];
  /** Whether relative imports alone lead here from the entry file. */
  readonly own: boolean;
}

const SHIPPED = 'rulec:';

/** Every file comes before those that it imports, and otherwise in the order of the imports. */
export function loadFiles(entry: string, read: Read, report: Report): File[] {
  const byPath = new Map<string, File>();

  function load(source: Source, own: boolean): File {
    const imports: File[] = [];
    const file = { ...parseFile(source, report), imports, own };
    byPath.set(source.path, file);
    for (const { path } of declarationsOf(file, 'import')) {
      const target = resolveImport(path, read, report);
      if (target === undefined) continue;
      const known = byPath.get(target.path);
      const unread = known ? undefined : readSource(target, path, read, report);
      const imported = unread ? load(unread, own && target.relative === true) : known;
      if (imported) imports.push(imported);
    }
    return file;
  }

  const path = resolve(entry);
  return importOrder(load({ path, name: basename(path), text: read(path) }, true));
}

export function importOrder(entry: File): File[] {
  const seen = new Set<File>();
  const order: File[] = [];
  function visit(file: File): void {
    if (seen.has(file)) return;
    seen.add(file);
    file.imports.toReversed().forEach(visit);
    order.push(file);
  }
  visit(entry);
  return order.reverse();
}

type Target = Omit<Source, 'text'> & { readonly relative?: boolean };

/** The file that a path in quotes names, counted from the file in which it stands. */
export function beside({ text, at }: Name): Target {
  const name = posix.join(posix.dirname(at.source.name), text);
  return { path: resolve(dirname(at.source.path), text), name, relative: true };
}

export function readSource({ path, name }: Target, mention: Name, read: Read, report: Report): Source | undefined {
  try {
    return { path, name, text: read(path) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    report(diagnostics.unreadableFile(mention.at, `${mention.text}: ${error.reason}`));
    return undefined;
  }
}

export function resolveImport(mention: Name, read: Read, report: Report): Target | undefined {
  if (mention.text.startsWith(SHIPPED)) return resolveShipped(mention, report);
  const near = beside(mention);
  if (mention.text.startsWith('.') || isReadable(near.path, read)) return near;
  return resolvePackage(mention) ?? near;
}

function isReadable(path: string, read: Read): boolean {
  try {
    read(path);
    return true;
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

/** `rulec:geo` is rules/geo.rules, `rulec:sgkp` is rules/sgkp/sgkp.rules, and `rulec:sgkp/units.rules` is beside that. */
function resolveShipped({ text, at }: Name, report: Report): Target | undefined {
  const name = text.slice(SHIPPED.length);
  const candidates = name.endsWith('.rules') ? [name] : [`${name}.rules`, `${name}/${name}.rules`];
  const file = candidates.find((candidate) => existsSync(shipped(`rules/${candidate}`)));
  if (file !== undefined) return { path: shipped(`rules/${file}`), name: SHIPPED + file };
  report(
    diagnostics.unknownPack(
      at,
      name,
      readdirSync(shipped('rules')).map((entry) => basename(entry, '.rules')),
    ),
  );
  return undefined;
}

/** A `.rules` file of an npm package: the one named, its main file, or its index.rules. */
function resolvePackage({ text, at }: Name): Target | undefined {
  const require = createRequire(at.source.path);
  for (const specifier of [text, join(text, 'index.rules')]) {
    try {
      const path = require.resolve(specifier);
      if (path.endsWith('.rules')) return { path, name: text.endsWith('.rules') ? text : `${text}/${basename(path)}` };
    } catch {
      // Not there, or not exported: the next candidate may be.
    }
  }
  return undefined;
}

/** Finds the file from which another is compiled: a topic file means little without the pack that imports it. */
import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { loadFiles } from '../../compiler/parse/load-files.ts';
import { Fault } from '../../fault.ts';
import { isRulesFile, PACK_FILE } from '../../packs/find.ts';
import type { Buffers } from './buffers.ts';

/** Nothing above a folder that holds one of these is part of the same rules. */
const BOUNDARIES = [PACK_FILE, 'package.json', '.git'];
const MAX_FOLDERS = 4;

/** The rules of its pack if they lead to it, or else the nearby file that leads to it and to the most others. */
export function entryOf(path: string, buffers: Buffers): string {
  const folders = foldersAbove(path);
  const ofPack = rulesOfPack(folders[folders.length - 1], buffers);
  if (ofPack !== undefined && reachOf(ofPack, buffers).includes(path)) return ofPack;
  const nearby = folders.flatMap((folder) => listFolder(folder).files);
  return entriesAmong([path, ...nearby], [path], buffers)[0] ?? path;
}

/** Every entry, near these files or anywhere in the editor's folders, that leads to one of them. */
export function entriesUsing(paths: readonly string[], workspace: readonly string[], buffers: Buffers): string[] {
  const nearby = paths.flatMap(foldersAbove).flatMap((folder) => listFolder(folder).files);
  return entriesAmong([...paths, ...nearby, ...buffers.open.keys(), ...workspace.flatMap(filesUnder)], paths, buffers);
}

/** The candidates that lead to one of `targets` and that no other leads to, the widest first. */
function entriesAmong(candidates: readonly string[], targets: readonly string[], buffers: Buffers): string[] {
  const reaches = [...new Set(candidates)]
    .map((candidate) => reachOf(candidate, buffers))
    .filter((reach) => targets.some((target) => reach.includes(target)))
    .sort((a, b) => b.length - a.length);
  return reaches
    .filter(([entry], index) => !reaches.slice(0, index).some((wider) => wider.includes(entry)))
    .map(([entry]) => entry);
}

/** A file and all that it imports; nothing if it cannot be read. */
function reachOf(entry: string, { read }: Buffers): string[] {
  return unlessUnreadable(() => loadFiles(entry, read, () => {}).map(({ source }) => source.path)) ?? [];
}

function rulesOfPack(folder: string, { read }: Buffers): string | undefined {
  const rules = unlessUnreadable(() => parseDocument(read(join(folder, PACK_FILE))).get('rules'));
  return typeof rules === 'string' ? resolve(folder, rules) : undefined;
}

function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

function foldersAbove(path: string): string[] {
  const folders = [dirname(path)];
  for (const folder of folders) {
    const isLast = folders.length === MAX_FOLDERS || BOUNDARIES.some((name) => existsSync(join(folder, name)));
    if (!isLast && dirname(folder) !== folder) folders.push(dirname(folder));
  }
  return folders;
}

function filesUnder(folder: string): string[] {
  const { files, folders } = listFolder(folder);
  return [...files, ...folders.flatMap(filesUnder)];
}

/** Its `.rules` files, and the folders in it that may hold the user's. */
function listFolder(folder: string): { files: string[]; folders: string[] } {
  const entries = visibleIn(folder);
  const pathTo = ({ name }: Dirent): string => join(folder, name);
  return {
    files: entries.filter((entry) => (entry.isFile() || entry.isSymbolicLink()) && isRulesFile(entry.name)).map(pathTo),
    folders: entries.filter((entry) => entry.isDirectory()).map(pathTo),
  };
}

/** Nothing if the folder cannot be read. */
export function visibleIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^\.|^node_modules$/.test(name));
  } catch {
    return [];
  }
}

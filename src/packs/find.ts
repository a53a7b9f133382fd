import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { Fault, type Whereabouts } from '../fault.ts';
import { shipped } from '../shipped.ts';

export const PACK_FILE = 'pack.yaml';

export function shippedPacks(): string[] {
  return readdirSync(shipped('rules')).filter((name) => existsSync(shippedPackFile(name)));
}

export function shippedPackFile(name: string): string {
  return shipped(`rules/${name}/${PACK_FILE}`);
}

export function isRulesFile(path: string): boolean {
  return /\.rules$/i.test(path);
}

/** A path as seen from a folder. A relative one stays relative, so that messages name files as the user does. */
export function pathFrom(folder: string, path: string): string {
  return isAbsolute(path) ? path : join(folder, path);
}

/** The file that a pack starts from: its YAML, or bare rules. A folder with a pack hides a shipped one of its name. */
export function findPack(nameOrPath: string, folder = '.', whereabouts?: Whereabouts): string {
  const path = pathFrom(folder, nameOrPath);
  if (isRulesFile(path) || /\.ya?ml$/i.test(path)) return path;
  if (existsSync(join(path, PACK_FILE))) return join(path, PACK_FILE);
  const name = nameOrPath.replace(/^rulec:/, '');
  if (shippedPacks().includes(name)) return shippedPackFile(name);
  const lack = existsSync(path) ? `"${nameOrPath}" has no ${PACK_FILE}` : `there is no pack "${nameOrPath}"`;
  throw new Fault(`${lack}; name a pack's folder, or one of ${shippedPacks().join(', ')}`, whereabouts);
}

/** The files of a small working pack, from which to grow one's own. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../fault.ts';
import { shipped } from '../shipped.ts';

/** Throws a `Fault` if the folder already has one of them. */
export function starterPack(folder: string): { path: string; text: string }[] {
  const files = readdirSync(shipped('starter')).map((name) => ({
    path: join(folder, name),
    text: readFileSync(shipped(`starter/${name}`), 'utf8'),
  }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken) throw new Fault('this is already there, so nothing was written; name a new folder', { file: taken.path });
  return files;
}

/** Turns the files and folders that a user names into a list of files. */
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../fault.ts';
import { STANDARD_INPUT } from './source.ts';
import { asFault } from './text.ts';

/** Hidden files, and the lock files of Microsoft Office. */
const HIDDEN = /^(\.|~\$)/;

let collator: Intl.Collator | undefined;

/** The collator is made when it is first needed, since that takes longer than reading a small file. */
function naturally(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
}

/**
 * Inputs keep their order. A folder gives the files in and under it that `accepts` takes, in natural order: 2 before
 * 10. What cannot be read is a fault in its place.
 */
export function expandFolders(
  inputs: readonly string[],
  accepts: (file: string) => boolean,
  wanted = 'file of a format that can be read',
): (string | Fault)[] {
  function expand(path: string, ancestors: readonly string[]): (string | Fault)[] {
    try {
      if (!statSync(path).isDirectory()) return ancestors.length === 0 || accepts(path) ? [path] : [];
      const folder = realpathSync(path);
      if (ancestors.includes(folder)) return [];
      const names = readdirSync(path).filter((name) => !HIDDEN.test(name));
      return names.sort(naturally).flatMap((name) => expand(join(path, name), [...ancestors, folder]));
    } catch (error) {
      return [asFault(error, path)];
    }
  }

  return inputs.flatMap((input) => {
    const files = input === STANDARD_INPUT ? [input] : expand(input, []);
    return files.length > 0 ? files : [new Fault(`this folder holds no ${wanted}`, { file: input })];
  });
}

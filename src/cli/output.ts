/** Sends text to standard output, or to the file that `-o` names. */
import { once } from 'node:events';
import { Sources, type Text, writeFiles } from './files.ts';
import { hideProgress } from './progress.ts';

/** No path, or `-`, is standard output. `sources` are the files that must not be overwritten. */
export async function writeText(text: Text, path = '-', sources = new Sources()): Promise<void> {
  if (path !== '-') return writeFiles([{ path, text }], sources);
  for await (const piece of typeof text === 'string' ? [text] : text) {
    if (process.stdout.isTTY) hideProgress();
    if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
  }
}

/** Sends text to standard output, or to the file that `-o` names. */
import { once } from 'node:events';
import { BLOCK_LENGTH, piecesOf, Sources, type Text, writeFiles } from './files.ts';
import { hideProgress } from './progress.ts';

/** No path, or `-`, is standard output. `sources` are the files that must not be overwritten. */
export function writeText(text: Text, path = '-', sources = new Sources()): Promise<void> {
  return path === '-' ? print(text) : writeFiles([{ path, text }], sources);
}

/** In a pipe, pieces that come together are written together, and none waits for a later one. */
async function print(text: Text): Promise<void> {
  const { stdout } = process;
  let block = '';
  const flush = (): void => {
    if (stdout.isTTY) hideProgress();
    if (block !== '') stdout.write(block);
    block = '';
  };
  try {
    for await (const piece of piecesOf(text)) {
      if (block === '') setImmediate(flush);
      block += piece;
      if (stdout.isTTY || block.length >= BLOCK_LENGTH) flush();
      if (stdout.writableNeedDrain) await once(stdout, 'drain');
    }
  } finally {
    flush();
  }
}

/** Reads a plain file and the members of a zip archive in one way, without unpacking anything to disk. */
import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Fault } from '../../fault.ts';
import type { Input } from './reader.ts';

/** GeoNames' dump of the whole world unpacks to under 2 GB. */
const MOST_GIGABYTES = 3;

export interface Member extends Omit<Input, 'chunks'> {
  readonly name: string;
  readonly open: () => AsyncIterable<Buffer>;
}

/** A member can be opened only until the next is asked for. */
export function membersOf(file: string): AsyncIterable<Member> | Member[] {
  if (/\.zip$/i.test(file)) return membersOfZip(file);
  const { size } = statSync(file);
  checkSize(size, file);
  return [{ name: basename(file), file, size, open: () => createReadStream(file) }];
}

async function* membersOfZip(file: string): AsyncGenerator<Member> {
  const { default: yauzl } = await import('yauzl');
  const damaged = (error: unknown): Fault =>
    error instanceof Fault ? error : new Fault(`this zip archive is damaged: ${(error as Error).message}`, { file });
  let unpacked = 0;
  try {
    const zip = await yauzl.openPromise(file);
    for await (const entry of zip.eachEntry()) {
      // yauzl stops a member that unpacks to more than it declares.
      checkSize((unpacked += entry.uncompressedSize), file);
      const open = async function* (): AsyncGenerator<Buffer> {
        try {
          yield* (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>;
        } catch (error) {
          throw damaged(error);
        }
      };
      yield { name: entry.fileName, file: `${file}/${entry.fileName}`, size: entry.uncompressedSize, open };
    }
  } catch (error) {
    throw damaged(error);
  }
}

function checkSize(bytes: number, file: string): void {
  if (bytes > MOST_GIGABYTES * 1e9) {
    throw new Fault(`holds more than the limit of ${MOST_GIGABYTES} GB of text`, { file });
  }
}

import { join } from 'node:path';
import { Fault } from '../../src/fault.ts';
import { readDocuments } from '../../src/formats/documents.ts';
import { folderWith } from '../cli/rulec.ts';

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The documents of these files, with a fault's message in the place of each bad one. */
export async function read(files, options = {}) {
  const folder = folderWith(files);
  return (await collect(readDocuments([folder], options))).map((item) =>
    item instanceof Fault
      ? item.message.replace(join(folder, '/'), '')
      : { id: item.id, headword: item.headword, text: item.text },
  );
}

/** As `read`, from standard input that comes a few bytes at a time. */
export async function readPiped(content, options = {}, size = 1) {
  const bytes = Buffer.from(content);
  async function* stdin() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  return (await collect(readDocuments([], { ...options, stdin: stdin() }))).map((item) =>
    item instanceof Fault ? item.message : { id: item.id, headword: item.headword, text: item.text },
  );
}

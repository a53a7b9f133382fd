/** The real texts of the data folder. */
import { join } from 'node:path';
import { Fault } from '../../src/fault.ts';
import { readDocuments } from '../../src/formats/documents.ts';
import type { Document } from '../../src/runtime/index.ts';

export const DICTIONARY = ['sgkp/entries.jsonl'];
export const DIARIES = ['svoboda/47', 'svoboda/49'];
export const ALL_TEXTS = [...DICTIONARY, ...DIARIES, 'britannica/entries.jsonl'];

export async function readCorpus(data: string, paths: readonly string[]): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const document of readDocuments(
    paths.map((path) => join(data, path)),
    {},
  )) {
    if (document instanceof Fault) throw document;
    documents.push(document);
  }
  return documents;
}

/** Which format an input is in. */
import { extname } from 'node:path';
import type { Source } from './source.ts';

export const INPUT_FORMATS = ['text', 'csv', 'tsv', 'jsonl', 'json', 'tei'] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];

const BY_EXTENSION: Readonly<Partial<Record<string, InputFormat>>> = {
  '.txt': 'text',
  '.text': 'text',
  '.csv': 'csv',
  '.tsv': 'tsv',
  '.tab': 'tsv',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.json': 'json',
  '.xml': 'tei',
  '.tei': 'tei',
};

export function hasInputExtension(file: string): boolean {
  return BY_EXTENSION[extname(file).toLowerCase()] !== undefined;
}

/** By extension. Standard input and a file without a known one go by how they start, if that is JSON or XML. */
export function formatOfSource({ extension, opening }: Source): InputFormat | undefined {
  const named = BY_EXTENSION[extension];
  if (named && named !== 'jsonl') return named;
  if (/^\s*(\[\s*([{\]]|$)|\{\s*\n)/.test(opening)) return 'json';
  if (named || /^\s*\{\s*"/.test(opening)) return 'jsonl';
  return /^\s*<(\?xml|!DOCTYPE|TEI|teiCorpus)/.test(opening) ? 'tei' : undefined;
}

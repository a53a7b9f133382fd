/** Reads users' corpora, in any input format, as one stream of documents. */
import { Fault } from '../fault.ts';
import type { Document } from '../runtime/document.ts';
import {
  COLUMN_ADVICE,
  type ColumnOptions,
  looksLikeSheet,
  looksLikeTable,
  requiredColumns,
  toPassages,
} from './columns.ts';
import { readCsv } from './csv.ts';
import { compileEntrySettings, type EntryPatterns, type EntrySettings, findHeadword, type Passage } from './entries.ts';
import { expandFolders } from './files.ts';
import { formatOfSource, hasInputExtension, type InputFormat } from './input-format.ts';
import { readJson, readJsonLines } from './json.ts';
import { readPlainText } from './plain.ts';
import { openSource, type Source, type SourceOptions, STANDARD_INPUT } from './source.ts';
import { asFault, strictDecoder } from './text.ts';

export { INPUT_FORMATS, type InputFormat } from './input-format.ts';

export interface ReadOptions extends SourceOptions, ColumnOptions {
  /** By default each file's extension says. */
  readonly format?: InputFormat;
  readonly entries?: EntrySettings;
  /** Told of each file in a folder that is passed over because its extension is not known. */
  readonly onSkip?: (file: string) => void;
}

/** A document that knows where it starts, for faults that are found later. */
export interface SourcedDocument extends Document {
  readonly file: string;
  readonly line: number;
}

/**
 * No inputs, or `-`, mean standard input. A bad record or file is a fault in its place, and the rest is still read;
 * only a wrong option is thrown.
 */
export async function* readDocuments(
  inputs: readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<SourcedDocument | Fault> {
  const patterns = compileEntrySettings(options.entries);
  strictDecoder(options.encoding); // Refuses an unknown encoding once, not for every file.
  for (const path of expandInputs(inputs, options)) {
    if (path instanceof Fault) {
      yield path;
      continue;
    }
    try {
      yield* readSource(await openSource(path, options), options, patterns);
    } catch (error) {
      yield asFault(error, path);
    }
  }
}

/** The files that `readDocuments` would read. */
export function listFiles(inputs: readonly string[]): string[] {
  return expandInputs(inputs, {}).filter((path): path is string => typeof path === 'string' && path !== STANDARD_INPUT);
}

function expandInputs(inputs: readonly string[], { onSkip }: ReadOptions): (string | Fault)[] {
  return expandFolders(inputs.length > 0 ? inputs : [STANDARD_INPUT], (file) => {
    if (!hasInputExtension(file)) onSkip?.(file);
    return hasInputExtension(file);
  });
}

async function* readSource(
  source: Source,
  options: ReadOptions,
  patterns: EntryPatterns,
): AsyncGenerator<SourcedDocument | Fault> {
  const { file, stem } = source;
  const format = options.format ?? formatOf(source, options);
  let count = 0;
  for await (const passage of await readPassages(source, format, options, patterns)) {
    // A bad record keeps its number, so that mending it changes no other id.
    count++;
    if (passage instanceof Fault) {
      yield passage;
      continue;
    }
    const { line, text, id = `${stem}-${count}` } = passage;
    const headword = passage.headword || findHeadword(text, patterns);
    yield headword === undefined ? { id, text, file, line } : { id, headword, text, file, line };
  }
}

function formatOf(source: Source, options: ReadOptions): InputFormat {
  const format = formatOfSource(source) ?? (looksLikeTable(source, options) ? 'csv' : 'text');
  return format === 'text' && looksLikeSheet(source, options) ? 'tsv' : format;
}

async function readPassages(
  source: Source,
  format: InputFormat,
  options: ReadOptions,
  patterns: EntryPatterns,
): Promise<AsyncIterable<Passage | Fault>> {
  switch (format) {
    case 'text':
      return nameIfAlone(readPlainText(source, patterns), source.stem);
    case 'tei': {
      const { readTei } = await import('./tei-reader.ts');
      return nameIfAlone(readTei(source), source.stem);
    }
    case 'csv':
    case 'tsv':
      return toPassages(readCsv(source, { required: requiredColumns(options), advice: COLUMN_ADVICE }), options);
    case 'json':
      return toPassages(readJson(source), options);
    case 'jsonl':
      return toPassages(readJsonLines(source), options);
  }
}

/** A file's only document goes by the file's name. */
async function* nameIfAlone(passages: AsyncIterable<Passage | Fault>, stem: string): AsyncGenerator<Passage | Fault> {
  let first: Passage | Fault | undefined;
  let count = 0;
  try {
    for await (const passage of passages) {
      if (++count === 1) first = passage;
      else yield* count === 2 && first ? [first, passage] : [passage];
    }
  } finally {
    if (count === 1 && first) yield first instanceof Fault ? first : { ...first, id: first.id ?? stem };
  }
}

/** Reads plain text: one document, or a dictionary's entries. Offsets count into the text as the file has it. */
import { Fault } from '../fault.ts';
import { type EntryPatterns, EntrySplitter, type Passage } from './entries.ts';
import { readLines, type Source } from './source.ts';

export async function* readPlainText(source: Source, patterns: EntryPatterns): AsyncGenerator<Passage | Fault> {
  const splitter = new EntrySplitter(source.file, patterns);
  for await (const lines of readLines(source)) {
    if (lines instanceof Fault) throw lines;
    for (const entry of splitter.push(lines)) {
      if (entry instanceof Fault && !patterns.start) throw entry;
      yield entry;
    }
  }
  yield* splitter.end();
}

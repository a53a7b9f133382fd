/** Writes the benchmark's inputs into its scratch folder, each once. Every method gives a path. */
import { closeSync, existsSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import type { Document } from '../../src/runtime/index.ts';
import { asRules, type CascadeRule, readCascade } from './cascade.ts';
import { DIARIES, DICTIONARY, readCorpus } from './corpus.ts';
import { Varier } from './vary.ts';

const escaped = (text: string): string => text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** By extension: what opens the file, an entry, what parts two entries, and what closes the file. */
const LAYOUTS = {
  jsonl: ['', (entry) => JSON.stringify(entry), '\n', '\n'],
  json: ['[', (entry) => JSON.stringify(entry, null, 2), ',\n', ']'],
  csv: ['id,headword,text\n', ({ id, headword, text }) => Papa.unparse([[id, headword, text]]), '\n', '\n'],
  xml: ['<TEI>', ({ text }) => `<entry><sense>${escaped(text)}</sense></entry>`, '\n', '</TEI>'],
  txt: ['', ({ text }) => text, '\n', '\n'],
} satisfies Record<string, [string, (entry: Document) => string, string, string]>;

export type Layout = keyof typeof LAYOUTS;

export class Inputs {
  readonly #scratch: string;
  readonly #varier: Varier;
  readonly #real: { entries: Document[]; days: Document[]; cascade: CascadeRule[] };

  private constructor(
    scratch: string,
    varier: Varier,
    real: { entries: Document[]; days: Document[]; cascade: CascadeRule[] },
  ) {
    this.#scratch = scratch;
    this.#varier = varier;
    this.#real = real;
  }

  static async open(data: string, scratch: string): Promise<Inputs> {
    const [entries, days] = [await readCorpus(data, DICTIONARY), await readCorpus(data, DIARIES)];
    return new Inputs(scratch, await Varier.open(), { entries, days, cascade: readCascade(data, 300) });
  }

  /** How many days the two diaries have. */
  get realDays(): number {
    return this.#real.days.length;
  }

  entries(count: number, layout: Layout = 'jsonl'): string {
    return this.file(`entries-${count}.${layout}`, laidOut(this.#varier.entries(this.#real.entries, count), layout));
  }

  folder(count: number): string {
    const folder = join(this.#scratch, `entries-${count}`);
    mkdirSync(folder, { recursive: true });
    for (const { id, text } of this.#varier.entries(this.#real.entries, count)) {
      writeFileSync(join(folder, `${id}.txt`), text);
    }
    return folder;
  }

  days(count: number): string {
    return this.file(`days-${count}.jsonl`, laidOut(this.#varier.days(this.#real.days, count), 'jsonl'));
  }

  dump(rows: number): string {
    return this.file(`dump-${rows}.txt`, this.#varier.dumpRows(rows));
  }

  /** The 300-rule cascade, cut short, or repeated with other types and words. */
  rules(count: number): string {
    const { cascade } = this.#real;
    const rules = Array.from({ length: count }, (_, n) => {
      const { layer, type, seq } = cascade[n % cascade.length];
      const suffix = 'x'.repeat(n / cascade.length);
      const vary = (element: string): string =>
        /^(NUM|CAP)$/.test(element) ? element : element.replace(/(?<=\p{L}|@.*)(?=\||$)/gu, suffix);
      return { layer, type: type + suffix, seq: seq.map(vary) };
    });
    return this.file(`cascade-${count}.rules`, [asRules(rules)]);
  }

  file(name: string, pieces: Iterable<string>): string {
    const path = join(this.#scratch, name);
    if (existsSync(path)) return path;
    const descriptor = openSync(path, 'w');
    for (const piece of pieces) writeSync(descriptor, piece);
    closeSync(descriptor);
    return path;
  }
}

function* laidOut(documents: Iterable<Document>, layout: Layout): Generator<string> {
  const [opening, write, separator, closing] = LAYOUTS[layout];
  let before = opening;
  for (const document of documents) {
    yield before + write(document);
    before = separator;
  }
  yield closing;
}

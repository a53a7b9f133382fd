/** Reads TEI: each dictionary entry is a document, and so is the text of each division outside entries. */
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { Fault, type Whereabouts } from '../fault.ts';
import type { Passage } from './entries.ts';
import { MAX_DOCUMENT_LENGTH, MAX_NESTING, tooDeep, tooLong } from './limits.ts';
import type { Source } from './source.ts';

const ROOT = /^(TEI|TEI\.2|teiCorpus)$/;
const DIVISION = /^(TEI|div[1-7]?)$/;
const ENTRY = /^(entry|entryFree)$/;
const HEADWORD = /^(orth|head|term)$/;
/** Elements that stand on lines of their own. */
const BLOCK = /^(p|ab|l|head|item|row|dateline|opener|closer|sp)$/;
/** Elements that part the words round them even where the file has no space. */
const SPACED = /^(cell|note|sense|def|pb|cb)$/;
/** Elements that are not the text: metadata, page furniture, deletions, variant readings. */
const OMITTED = /^(teiHeader|standOff|facsimile|listPlace|fw|del|rdg|figDesc)$/;
/** Of a `choice`, rules want the source's own spelling and abbreviations, but not its misprints. */
const OMITTED_CHOICE = /^(sic|expan|reg)$/;

interface Element {
  readonly name: string;
  readonly omitted: boolean;
  readonly keepsSpace: boolean;
  readonly inEntry: boolean;
  /** Whether a document starts and ends with it. */
  readonly bounds: boolean;
  /** Where its text starts in the document's. */
  readonly start: number;
}

export async function* readTei({ file, chunks }: Source): AsyncGenerator<Passage> {
  const reader = new TeiReader(file);
  for await (const chunk of chunks) yield* reader.push(chunk);
  yield* reader.push(null);
}

class TeiReader {
  readonly #file: string;
  readonly #parser = new SaxesParser<{ xmlns: false }>();
  readonly #open: Element[] = [];
  readonly #finished: Passage[] = [];
  #passage: { line: number; text: string; id?: string; headword?: string } = { line: 1, text: '' };
  /** The space or line break that the next word must follow; null inside a word that a line break has cut. */
  #gap: '' | ' ' | '\n' | null = '';
  /** The parser's position at the last tag. It holds all that follows in memory. */
  #lastTag = 0;

  constructor(file: string) {
    this.#file = file;
    this.#parser.on('opentag', (tag) => this.#enter(tag));
    this.#parser.on('closetag', () => this.#leave());
    this.#parser.on('text', (text) => this.#add(text));
    this.#parser.on('cdata', (text) => this.#add(text));
    this.#parser.on('error', ({ message }) => {
      throw new Fault(`this is not well-formed XML: ${message.replace(/^\d+:\d+: /, '')}`, this.#here());
    });
  }

  /** The documents that a chunk completes, even if a fault follows them. Null ends the file. */
  *push(chunk: string | null): Generator<Passage> {
    try {
      this.#parser.write(chunk);
      const held = this.#passage.text.length + this.#parser.position - this.#lastTag;
      if (chunk !== null && held > MAX_DOCUMENT_LENGTH) throw tooLong('document', this.#here());
    } finally {
      yield* this.#finished.splice(0);
    }
  }

  #here(): Whereabouts {
    return { file: this.#file, line: this.#parser.line };
  }

  #enter({ name: qualifiedName, attributes }: SaxesTagPlain): void {
    this.#lastTag = this.#parser.position;
    const name = qualifiedName.slice(qualifiedName.indexOf(':') + 1);
    const parent = this.#open.at(-1);
    if (!parent && !ROOT.test(name)) throw new Fault(`this XML is not TEI: its root is <${name}>`, this.#here());
    if (this.#open.length >= MAX_NESTING) throw tooDeep(this.#here());

    const omitted = parent?.omitted || OMITTED.test(name) || (parent?.name === 'choice' && OMITTED_CHOICE.test(name));
    const isEntry = ENTRY.test(name) || (DIVISION.test(name) && attributes.type === 'entry');
    const bounds = !omitted && !parent?.inEntry && (!parent || isEntry || DIVISION.test(name));
    if (bounds) this.#startPassage(attributes['xml:id'] ?? attributes.n);
    if (!omitted) this.#part(name, attributes.break === 'no');
    const keepsSpace = 'xml:space' in attributes ? attributes['xml:space'] === 'preserve' : !!parent?.keepsSpace;
    const inEntry = isEntry || !!parent?.inEntry;
    this.#open.push({ name, omitted, keepsSpace, inEntry, bounds, start: this.#passage.text.length });
  }

  #leave(): void {
    this.#lastTag = this.#parser.position;
    const element = this.#open.pop();
    if (!element || element.omitted) return;
    if (element.inEntry && HEADWORD.test(element.name)) {
      this.#passage.headword ||= this.#passage.text
        .slice(element.start)
        .trim()
        .replace(/[,.:;]$/, '')
        .normalize();
    }
    if (element.bounds) this.#startPassage();
    else if (this.#gap !== null) this.#part(element.name, false);
  }

  #startPassage(id?: string): void {
    if (this.#passage.text.trim() !== '') this.#finished.push(this.#passage);
    this.#passage = { line: this.#parser.line, text: '', id };
  }

  #part(name: string, joins: boolean): void {
    if (joins) this.#gap = null;
    else if (name === 'lb' || BLOCK.test(name)) this.#gap = '\n';
    else if (SPACED.test(name)) this.#space();
  }

  #add(text: string): void {
    const element = this.#open.at(-1);
    if (!element || element.omitted || element.name === 'choice') return;
    if (element.keepsSpace) {
      this.#append(text);
      return;
    }
    const spaced = text.replace(/[ \t\r\n]{2,}|[\t\r\n]/g, ' ');
    if (spaced.startsWith(' ')) this.#space();
    this.#append(spaced.replace(/^ | $/g, ''));
    if (spaced.endsWith(' ')) this.#space();
  }

  #space(): void {
    if (this.#gap === '') this.#gap = ' ';
  }

  #append(words: string): void {
    if (words === '') return;
    this.#passage.text += this.#passage.text === '' ? words : (this.#gap ?? '') + words;
    this.#gap = '';
  }
}

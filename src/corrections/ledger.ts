/** Edits `corrections.yaml`, keeping the comments, order and notes that people have put in it. */
import { type Document, isMap, isSeq, type YAMLMap, YAMLSeq } from 'yaml';
import { checkValue, shippedSchema } from '../formats/yaml.ts';
import type { Corrections, Section } from './corrections.ts';
import { GuardedFile } from './guarded-file.ts';
import { correctionsIn, parseCorrections } from './read.ts';
import type { CorrectionsFile, EntryCorrection, PlaceCorrection } from './schema.ts';

export interface Edit {
  readonly section: Section;
  /** The correction to change, as numbered before any of the edits. Without it, one is added. */
  readonly index?: number;
  /** The keys to set; one that is undefined is removed. Without this, the whole correction is. */
  readonly set?: Partial<EntryCorrection & PlaceCorrection>;
}

const HEADING = '# Decisions that overrule rulec. Edit them here or with `rulec serve`; comments are kept.\n';
const UNDO_STEPS = 100;

export class Ledger {
  readonly #file: GuardedFile;
  #parsed: { corrections: Corrections; document: Document };
  /** The file's earlier texts, the latest last. */
  #history: string[] = [];

  /** The file need not exist, and is not made until the first edit. */
  constructor(path: string) {
    this.#file = new GuardedFile(path);
    this.#parsed = this.#parse(this.#file.text);
  }

  get corrections(): Corrections {
    return this.#parsed.corrections;
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Takes in what others have written, if anything, and says so. Throws while that is faulty. */
  reload(): boolean {
    const text = this.#file.onDisk();
    if (text === this.#file.text) return false;
    this.#parsed = this.#parse(text);
    this.#file.see(text);
    // To undo past this point would undo their work.
    this.#history = [];
    return true;
  }

  /** Makes all the edits or none, as one step to undo. Throws `ChangedOnDisk` until `reload` has seen such a change. */
  apply(edits: readonly Edit[]): void {
    const earlier = this.#file.text;
    const { document } = this.#parsed;
    try {
      const removals = edits.filter(({ set }) => !set).sort((a, b) => (b.index ?? 0) - (a.index ?? 0));
      for (const edit of [...edits.filter(({ set }) => set), ...removals]) change(document, edit);
      const corrections = checked(document, this.#file.path);
      const text = document.toString({ lineWidth: 0 });
      this.#file.write(earlier.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
      this.#parsed = { document, corrections };
    } catch (error) {
      this.#parsed = this.#parse(earlier);
      throw error;
    }
    this.#history = [...this.#history, earlier].slice(-UNDO_STEPS);
  }

  undo(): void {
    const earlier = this.#history.at(-1);
    if (earlier === undefined) return;
    this.#file.write(earlier);
    this.#parsed = this.#parse(earlier);
    this.#history.pop();
  }

  #parse(text: string): { corrections: Corrections; document: Document } {
    return parseCorrections(text || HEADING, this.#file.path);
  }
}

function checked(document: Document, file: string): Corrections {
  const content = document.toJS() as CorrectionsFile;
  checkValue(content, shippedSchema('corrections'), () => ({ file }));
  return correctionsIn(content, () => ({ file }));
}

function change(document: Document, { section, index, set }: Edit): void {
  const found = document.get(section);
  const list = isSeq(found) ? found : new YAMLSeq();
  if (list !== found) document.set(section, list);
  if (list.items.length === 0) list.flow = false;

  const item = index === undefined ? undefined : list.items[index];
  if (set && isMap(item)) update(document, item, set);
  else if (set) list.add(document.createNode(set));
  else if (index !== undefined) remove(list, index);
}

function update(document: Document, item: YAMLMap, set: object): void {
  for (const [key, value] of Object.entries(set) as [string, unknown][]) {
    if (value === undefined) item.delete(key);
    else if (Array.isArray(value)) item.set(key, listOf(document, value, item.get(key)));
    else item.set(key, typeof value === 'object' ? document.createNode(value) : value);
  }
}

/** The items that the list already had keep their comments. */
function listOf(document: Document, values: readonly unknown[], earlier: unknown): YAMLSeq {
  const list = isSeq(earlier) ? earlier : new YAMLSeq();
  const nodes = new Map(list.items.map((node) => [JSON.stringify(node), node]));
  list.items = values.map((value) => nodes.get(JSON.stringify(value)) ?? document.createNode(value));
  return list;
}

/** The comment above a correction may head a whole group, so it passes to the next. */
function remove(list: YAMLSeq, index: number): void {
  const [[removed], next] = [list.items.splice(index, 1), list.items.at(index)];
  if (!isMap(removed) || !removed.commentBefore) return;
  if (isMap(next)) next.commentBefore = [removed.commentBefore, next.commentBefore].filter(Boolean).join('\n');
  else list.comment = [removed.commentBefore, list.comment].filter(Boolean).join('\n');
}

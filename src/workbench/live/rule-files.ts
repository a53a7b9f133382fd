/** A pack's rules as the workbench's editor has them: on disk, or as drafts. */
import { sep } from 'node:path';
import { runExamples } from '../../authoring/examples.ts';
import { compile, type Diagnostic } from '../../compiler/index.ts';
import { readRulesOrList } from '../../compiler/read.ts';
import { lineAndColumn } from '../../compiler/source.ts';
import { GuardedFile } from '../../corrections/guarded-file.ts';
import { Fault } from '../../fault.ts';
import { isRulesFile } from '../../packs/find.ts';
import { type Pack, packOf } from '../../packs/pack.ts';
import { shipped } from '../../shipped.ts';
import type { Problem, Rules } from '../protocol.ts';

export class RuleFiles {
  #pack: Pack;
  readonly #listEncoding?: string;
  /** By path. */
  readonly #files = new Map<string, GuardedFile>();
  readonly #drafts = new Map<string, string>();
  /** The paths, by the names that the page knows them by. A file stays though an edit has dropped its import. */
  readonly #paths = new Map<string, string>();
  #problems: Problem[] = [];

  constructor(pack: Pack, listEncoding?: string) {
    this.#pack = pack;
    this.#listEncoding = listEncoding;
    this.#compile();
  }

  /** With the last rules that had no errors. */
  get pack(): Pack {
    return this.#pack;
  }

  get rules(): Rules {
    const files = [...this.#paths].map(([name, path]) => ({
      name,
      text: this.#read(path),
      unsaved: this.#drafts.has(path),
      readOnly: this.#isReadOnly(path),
    }));
    return { files, problems: this.#problems };
  }

  edit(name: string, text: string): void {
    const file = this.#named(name);
    const isNew = text !== this.#read(file.path);
    if (text === withLineFeeds(file.text)) this.#drafts.delete(file.path);
    else this.#drafts.set(file.path, text);
    if (isNew) this.#compile();
  }

  save(name: string): void {
    const file = this.#named(name);
    if (this.#isReadOnly(file.path)) {
      throw new Fault('this file belongs to a package; import it from rules of your own', { file: name });
    }
    const text = this.#read(file.path);
    file.write(file.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
    this.#drafts.delete(file.path);
  }

  revert(name: string): void {
    const file = this.#named(name);
    file.see(file.onDisk());
    this.#drafts.delete(file.path);
    this.#compile();
  }

  /** Takes in what others have written to the files that have no draft, and says whether there was anything. */
  reload(): boolean {
    const changed = [...this.#files.values()].filter(
      (file) => !this.#drafts.has(file.path) && file.onDisk() !== file.text,
    );
    for (const file of changed) file.see(file.onDisk());
    if (changed.length > 0) this.#compile();
    return changed.length > 0;
  }

  #compile(): void {
    const { files, ruleSet, diagnostics, tables } = compile(this.#pack.rules, { read: (path) => this.#read(path) });
    for (const { source } of files) if (this.#files.has(source.path)) this.#paths.set(source.name, source.path);
    if (tables) this.#pack = packOf({ ...this.#pack, tables });
    const failures = tables ? runExamples(ruleSet, this.#pack.matcher).flatMap(({ failure }) => failure ?? []) : [];
    this.#problems = [...diagnostics, ...failures].map(problemOf);
  }

  /** No edit can make it read a file that the pack did not have, but for rulec's own rules. */
  #read(path: string): string {
    if (!this.#pack.files.includes(path) && !path.startsWith(shipped('rules/'))) {
      throw new Fault('the workbench reads only the files that it was started with; save, and start it again');
    }
    const onDisk = (): string => readRulesOrList(path, this.#listEncoding);
    if (!isRulesFile(path)) return onDisk();
    const file = this.#files.get(path) ?? new GuardedFile(path, onDisk());
    this.#files.set(path, file);
    return this.#drafts.get(path) ?? withLineFeeds(file.text);
  }

  /** The next install would overwrite an installed package's. */
  #isReadOnly(path: string): boolean {
    return path.split(sep).includes('node_modules') || !this.#pack.files.includes(path);
  }

  #named(name: string): GuardedFile {
    const file = this.#files.get(this.#paths.get(name) ?? '');
    if (!file) throw new Fault(`these rules have no file "${name}"`);
    return file;
  }
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

function problemOf({ at: { source, start, end }, severity, message, fix }: Diagnostic): Problem {
  return { file: source.name, line: lineAndColumn(source, start).line, start, end, severity, message, fix };
}

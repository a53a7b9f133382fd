import { accessSync, constants, existsSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { Fault } from '../fault.ts';
import { ALWAYS_UTF8, readText, unwritable } from '../formats/text.ts';

/** Something else has written a file since it was read. */
export class ChangedOnDisk extends Fault {
  override readonly name = 'ChangedOnDisk';

  constructor(file: string) {
    super('this file has changed on disk, so it was not overwritten', { file });
  }
}

/** A text file that people and other programs also edit. It is written whole or not at all, and never over their work. */
export class GuardedFile {
  readonly path: string;
  #seen: string;

  /** `seen` is its text, if the caller has read that already. */
  constructor(path: string, seen?: string) {
    this.path = path;
    this.#seen = seen ?? this.onDisk();
  }

  /** As it was last seen or written. Empty if there is no such file. */
  get text(): string {
    return this.#seen;
  }

  onDisk(): string {
    return existsSync(this.path) ? readText(this.path, ALWAYS_UTF8) : '';
  }

  /** Says that the user has been shown this text, so that it may be overwritten. */
  see(text: string): void {
    this.#seen = text;
  }

  write(text: string): void {
    if (this.onDisk() !== this.#seen) throw new ChangedOnDisk(this.path);
    try {
      // Moving a draft into place would get round a file's being read-only.
      if (existsSync(this.path)) accessSync(this.path, constants.W_OK);
      writeFileAtomic.sync(this.path, text);
    } catch (error) {
      throw unwritable(error, this.path);
    }
    this.#seen = text;
  }
}

/** A table in which equal entries share one index. */
export class Pool<Entry> {
  readonly entries: Entry[] = [];
  readonly #indexes = new Map<unknown, number>();
  readonly #keyOf: (entry: Entry) => unknown;

  /** Entries are equal if their keys are; by default, if their JSON is. */
  constructor(keyOf: (entry: Entry) => unknown = JSON.stringify) {
    this.#keyOf = keyOf;
  }

  indexOf(entry: Entry): number {
    const key = this.#keyOf(entry);
    let index = this.#indexes.get(key);
    if (index === undefined) this.#indexes.set(key, (index = this.entries.push(entry) - 1));
    return index;
  }
}

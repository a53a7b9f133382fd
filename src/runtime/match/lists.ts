import type { WordList } from '../tables.ts';
import type { Value } from './phrase.ts';

export interface ListNode {
  next: Map<string, ListNode> | undefined;
  /** The entries that end here: a list's phrase type and a row's number, in pairs. */
  ends: number[] | undefined;
}

/** Every list's entries in one trie of folded words, so that a list's length costs nothing to match. */
export class ListIndex {
  readonly root: ListNode = { next: undefined, ends: undefined };
  private readonly byType = new Map<number, { list: WordList; values: Map<number, Value> }>();

  constructor(lists: readonly WordList[]) {
    for (const list of lists) {
      this.byType.set(list.type, { list, values: new Map() });
      list.entries.forEach((entry, row) => {
        const node = entry.split(' ').reduce(descend, this.root);
        (node.ends ??= []).push(list.type, row);
      });
    }
  }

  /** A row as a record, frozen since every match of it shares it. Absent if `type` is no list's. */
  row(type: number, row: number): Value | undefined {
    const found = this.byType.get(type);
    if (found === undefined) return undefined;
    const { list, values } = found;
    if (!values.has(row)) {
      const cells = list.rows[row].flatMap((cell, column) =>
        cell === null ? [] : [[list.columns[column], cell] as const],
      );
      values.set(row, Object.freeze(Object.fromEntries(cells)));
    }
    return values.get(row);
  }
}

function descend(node: ListNode, word: string): ListNode {
  node.next ??= new Map();
  const child = node.next.get(word) ?? { next: undefined, ends: undefined };
  node.next.set(word, child);
  return child;
}

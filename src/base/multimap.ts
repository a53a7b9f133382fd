/** Sorts items by a key, in the order in which the keys first come. Node 20 has no `Map.groupBy`. */

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** The first item of each key. */
export function distinctBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const keys = new Set<unknown>();
  const firsts = [];
  for (const item of items) {
    const key = keyOf(item);
    if (!keys.has(key)) firsts.push(item);
    keys.add(key);
  }
  return firsts;
}

/** Each distinct value with how often it comes, the commonest first. */
export function tally<Value>(values: Iterable<Value>): [value: Value, count: number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

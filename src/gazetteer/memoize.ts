/** Remembers up to `capacity` results, and starts afresh when full, which costs less than tracking their use. */
export function memoize<K, V>(compute: (key: K) => V, capacity: number): (key: K) => V {
  const results = new Map<K, V>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size >= capacity) results.clear();
      results.set(key, (result = compute(key)));
    }
    return result;
  };
}

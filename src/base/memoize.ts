/** Functions that work each answer out once. An answer of `undefined` is not remembered. */

/** Starts afresh once it holds `capacity` answers, which costs less than tracking their use. */
export function memoize<Key, Answer>(compute: (key: Key) => Answer, capacity = Infinity): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      if (answers.size >= capacity) answers.clear();
      answers.set(key, (answer = compute(key)));
    }
    return answer;
  };
}

/** Keeps an answer for as long as its key lives. */
export function memoizeWeakly<Key extends object, Answer>(compute: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = compute(key)));
    return answer;
  };
}

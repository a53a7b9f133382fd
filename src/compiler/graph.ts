/** A shortest path with both of its ends, which are one node if `from` is `to`. */
export function findPath<Node>(from: Node, to: Node, next: (node: Node) => Iterable<Node>): Node[] | undefined {
  const cameFrom = new Map<Node, Node | undefined>([[from, undefined]]);
  for (const node of cameFrom.keys()) {
    if (node === to) break;
    for (const neighbour of next(node)) if (!cameFrom.has(neighbour)) cameFrom.set(neighbour, node);
  }
  if (!cameFrom.has(to)) return undefined;
  const path: Node[] = [];
  for (let node: Node | undefined = to; node !== undefined; node = cameFrom.get(node)) path.push(node);
  return path.reverse();
}

/** The strongly connected components, each after all those that it leads to (Tarjan's algorithm, without recursion). */
export function components<Node>(nodes: Iterable<Node>, next: (node: Node) => Iterable<Node>): Node[][] {
  const found: Node[][] = [];
  /** The nodes met and in no component yet, and each node's place among them: `Infinity` once it has left. */
  const open: Node[] = [];
  const places = new Map<Node, number>();
  const path: { place: number; lowest: number; neighbours: Iterator<Node> }[] = [];
  const enter = (node: Node): void => {
    const place = open.push(node) - 1;
    places.set(node, place);
    path.push({ place, lowest: place, neighbours: next(node)[Symbol.iterator]() });
  };

  for (const root of nodes) {
    if (!places.has(root)) enter(root);
    for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
      const step = top.neighbours.next();
      if (!step.done) {
        const place = places.get(step.value);
        if (place === undefined) enter(step.value);
        else top.lowest = Math.min(top.lowest, place);
        continue;
      }
      path.pop();
      if (top.lowest < top.place) {
        path[path.length - 1].lowest = Math.min(path[path.length - 1].lowest, top.lowest);
        continue;
      }
      const component = open.splice(top.place);
      for (const node of component) places.set(node, Infinity);
      found.push(component);
    }
  }
  return found;
}

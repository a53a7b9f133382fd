/**
 * A backtracking engine takes exponential time just if some loop can go round one text in two ways. This writes each
 * loop as an automaton whose states are its characters (Glushkov's), and looks for two paths that part and meet again.
 */
import type { CharSet, Concatenation, Element, Expression, NoParent, Quantifier } from 'refa';
import { sum } from '../../base/statistics.ts';

/** A repetition up to this count is written out. One that can go further counts as a loop. */
const MAX_COPIES = 8;
const MAX_POSITIONS = 5_000;

type Node = NoParent<Expression | Concatenation | Element>;

interface Position {
  readonly id: number;
  readonly characters: CharSet;
  /** A position is here twice if there are two ways to it. */
  readonly follow: Position[];
}

interface Fragment {
  readonly first: readonly Position[];
  readonly last: readonly Position[];
  /** The ways in which it matches nothing; 2 stands for more. */
  readonly empty: number;
}

const NOTHING: Fragment = { first: [], last: [], empty: 1 };

/** Throws a `RangeError` if the regexp is too large to tell. */
export function isExponential(node: Node): boolean {
  if (node.type === 'Quantifier' && node.max > MAX_COPIES && isAmbiguous(node)) return true;
  if ('alternatives' in node) return node.alternatives.some(isExponential);
  return 'elements' in node && node.elements.some(isExponential);
}

function isAmbiguous(loop: NoParent<Quantifier>): boolean {
  const positions: Position[] = [];
  build({ ...loop, min: 0, max: Infinity }, positions);
  if (positions.some(({ follow }) => new Set(follow).size < follow.length)) return true;

  // Every position leads to every other, so paths that part and meet can do so any number of times.
  const pairs = new Map(positions.map((position) => [position.id * (MAX_POSITIONS + 1), [position, position]]));
  for (const [a, b] of pairs.values()) {
    for (const nextA of a.follow) {
      for (const nextB of b.follow) {
        if (nextA === nextB && a !== b) return true;
        if (!nextA.characters.isDisjointWith(nextB.characters)) {
          pairs.set(nextA.id * MAX_POSITIONS + nextB.id, [nextA, nextB]);
        }
      }
    }
  }
  return false;
}

function build(node: Node, positions: Position[]): Fragment {
  switch (node.type) {
    case 'CharacterClass': {
      const position = { id: positions.length, characters: node.characters, follow: [] };
      if (positions.push(position) >= MAX_POSITIONS) throw new RangeError();
      return { first: [position], last: [position], empty: 0 };
    }
    case 'Concatenation':
      return node.elements.reduce((head, element) => join(head, build(element, positions)), NOTHING);
    case 'Expression':
    case 'Alternation':
      return choice(node.alternatives, positions);
    case 'Quantifier':
      return repetition(node, () => choice(node.alternatives, positions));
    case 'Assertion':
    case 'Unknown':
      return NOTHING;
  }
}

function choice(alternatives: readonly Node[], positions: Position[]): Fragment {
  const options = alternatives.map((alternative) => build(alternative, positions));
  const empty = Math.min(2, sum(options.map((option) => option.empty)));
  return { first: options.flatMap(({ first }) => first), last: options.flatMap(({ last }) => last), empty };
}

function repetition({ min, max }: NoParent<Quantifier>, copy: () => Fragment): Fragment {
  const loops = max - min > MAX_COPIES;
  let tail = NOTHING;
  if (loops) {
    const body = copy();
    join(body, body);
    tail = { ...body, empty: 1 };
  }
  // An engine never takes a round that matches nothing, so an optional copy has just one way to be empty.
  for (let count = loops ? max : min; count < max; count++) tail = { ...join({ ...copy(), empty: 0 }, tail), empty: 1 };
  for (let count = 0; count < Math.min(min, MAX_POSITIONS); count++) tail = join(copy(), tail);
  return tail;
}

function join(a: Fragment, b: Fragment): Fragment {
  const times = (ways: number, positions: readonly Position[]): Position[] =>
    Array.from({ length: ways }, () => positions).flat();
  for (const position of a.last) position.follow.push(...b.first);
  return {
    first: [...a.first, ...times(a.empty, b.first)].slice(0, 2 * MAX_POSITIONS),
    last: [...times(b.empty, a.last), ...b.last].slice(0, 2 * MAX_POSITIONS),
    empty: Math.min(2, a.empty * b.empty),
  };
}

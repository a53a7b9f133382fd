/** Turns patterns into states of the automaton, and fills the tables to which its edges refer. */
import { memoizeWeakly } from '../../base/memoize.ts';
import type { Guard } from '../../runtime/tables.ts';
import { type List, partsOf, type Pattern, type Type } from '../rule-set.ts';
import { capturesOf, isOneWord, isWordTest } from '../shapes.ts';
import { AutomatonBuilder, type Node } from './automaton.ts';
import { Pool } from './pool.ts';
import { WordTests } from './word-tests.ts';

/** What can have phrases in the chart. */
export type Maker = Type | List | 'headword';

interface Setting {
  /** The names of the rule's captures, by slot. Any others are not kept. */
  readonly names: readonly string[];
  readonly backwards?: boolean;
}

type Part<Kind> = Extract<Pattern, { kind: Kind }>;

const NO_CAPTURES: Setting = { names: [] };

export class PatternLowering {
  readonly builder = new AutomatonBuilder();
  readonly wordTests = new WordTests();
  readonly types = new Pool<Maker>((maker) => maker);
  readonly typeSets = new Pool<number[]>();
  readonly guards = new Pool<Guard>();
  readonly guardOrigins: Pattern['at'][][] = [];
  /** The states of the patterns that guards run, so that the uses of a `let` share them. */
  readonly #probes = [new Map<Pattern, number>(), new Map<Pattern, number>()];
  readonly #typeSetOf = memoizeWeakly((pattern: Part<'phrase' | 'list' | 'headword'>): number => {
    const makers = pattern.kind === 'phrase' ? pattern.types : [pattern.kind === 'list' ? pattern.list : pattern.kind];
    return this.typeSets.indexOf(makers.map((maker) => this.types.indexOf(maker)));
  });

  /** The state from which a pattern is matched. */
  state(pattern: Pattern, setting: Setting, rule = 0): number {
    return this.builder.add(this.#node(pattern, { kind: 'accept', rule, at: pattern.at }, setting));
  }

  /** A graph that matches `pattern` and goes on to `next`. `slots` capture it, if it is one step. */
  #node(pattern: Pattern, next: Node, setting: Setting, slots: readonly number[] = []): Node {
    const { at } = pattern;
    const step = (step: number): Node => ({ kind: 'step', step, slots, next, at });
    const guard = (guard: Guard, next: Node): Node => {
      const index = this.guards.indexOf(guard);
      (this.guardOrigins[index] ??= []).push(at);
      return { kind: 'guard', guard: index, next };
    };
    if (isWordTest(pattern)) return step(this.wordTests.of(pattern));

    switch (pattern.kind) {
      case 'phrase':
      case 'list':
      case 'headword':
        return step(~this.#typeSetOf(pattern));
      case 'literal':
        return chain(pattern.words, next, setting, (word, next) => ({
          kind: 'step',
          step: this.wordTests.ofWord(word, pattern.exact),
          slots,
          next,
          at,
        }));
      case 'sequence':
        return chain(pattern.parts, next, setting, (part, next) => this.#node(part, next, setting));
      case 'or':
        return { kind: 'choice', options: mergeWordTests(pattern).map((part) => this.#node(part, next, setting)) };
      case 'repeat':
        return this.#repetition(pattern, next, setting);
      case 'capture':
        return this.#capture(pattern, next, setting, slots);
      case 'anchor':
        return guard(this.#anchor(pattern), next);
      case 'look':
        return guard(this.#lookaround(pattern, setting), next);
      case 'not':
      case 'and': {
        const parts = conjuncts(pattern);
        const word: Pattern = { kind: 'and', parts: parts.filter(isWordTest), at };
        const unlike = parts.filter((part) => !isWordTest(part)).flatMap(partsOf);
        const guarded = (node: Node): Node =>
          unlike.reduce((rest, body) => guard({ kind: 'not', state: this.#probe(body, false) }, rest), node);
        // The guards stand at the start of the simple phrase, whichever way the pattern reads.
        return setting.backwards
          ? this.#node(word, guarded(next), setting)
          : guarded(this.#node(word, next, setting, slots));
      }
      default:
        throw new Error(`A pattern of kind "${pattern.kind}" is left to lower.`);
    }
  }

  #repetition({ body, min, max }: Part<'repeat'>, next: Node, setting: Setting): Node {
    let node = next;
    if (max === Infinity) {
      const options: Node[] = [];
      node = { kind: 'choice', options };
      options.push(this.#node(body, node, setting), next);
    } else {
      for (let count = min; count < max; count++) {
        node = { kind: 'choice', options: [this.#node(body, node, setting), next] };
      }
    }
    for (let count = 0; count < min; count++) node = this.#node(body, node, setting);
    return node;
  }

  #capture({ name, body }: Part<'capture'>, next: Node, setting: Setting, slots: readonly number[]): Node {
    const slot = setting.names.indexOf(name.text);
    if (slot < 0) return this.#node(body, next, setting, slots);
    if (isOneStep(body)) return this.#node(body, next, setting, [...slots, slot]);
    return { kind: 'mark', mark: slot, next: this.#node(body, { kind: 'mark', mark: ~slot, next }, setting) };
  }

  /** The text's edges are where there is no word. */
  #anchor({ anchor, at }: Part<'anchor'>): Guard {
    if (anchor !== 'start' && anchor !== 'end') return { kind: anchor };
    return {
      kind: 'word',
      negated: true,
      offset: anchor === 'start' ? -1 : 0,
      test: this.wordTests.of({ kind: 'any', at }),
    };
  }

  #lookaround({ body, behind, negated }: Part<'look'>, { names }: Setting): Guard {
    if (isWordTest(body)) return { kind: 'word', negated, offset: behind ? -1 : 0, test: this.wordTests.of(body) };
    const captures = !negated && names.some((name) => capturesOf(body).has(name));
    const capturing = captures ? this.state(body, { names }) : undefined;
    return { kind: behind ? 'behind' : 'ahead', negated, state: this.#probe(body, behind), capturing };
  }

  #probe(pattern: Pattern, backwards: boolean): number {
    const probes = this.#probes[Number(backwards)];
    const state = probes.get(pattern) ?? this.state(pattern, { ...NO_CAPTURES, backwards });
    probes.set(pattern, state);
    return state;
  }
}

function chain<Link>(
  links: readonly Link[],
  next: Node,
  { backwards }: Setting,
  node: (link: Link, next: Node) => Node,
): Node {
  return (backwards ? links : links.toReversed()).reduce((rest, link) => node(link, rest), next);
}

function conjuncts(pattern: Pattern): Pattern[] {
  return pattern.kind === 'and' ? pattern.parts.flatMap(conjuncts) : [pattern];
}

function isOneStep(pattern: Pattern): boolean {
  if (pattern.kind === 'capture') return isOneStep(pattern.body);
  return isOneWord(pattern) || ['phrase', 'list', 'headword'].includes(pattern.kind);
}

/** Neighbouring alternatives that each ask about one word become one edge. Others keep their places, which break ties. */
const mergeWordTests = memoizeWeakly(({ parts: alternatives }: Part<'or'>): Pattern[] => {
  const runs: Pattern[][] = [];
  for (const alternative of alternatives) {
    const run = runs.at(-1);
    if (run && isWordTest(run[0]) && isWordTest(alternative)) run.push(alternative);
    else runs.push([alternative]);
  }
  return runs.map((parts) => (parts.length === 1 ? parts[0] : { kind: 'or', parts, at: joined(parts) }));
});

/** From the first to the last, if they stand so in one file. */
function joined(parts: readonly Pattern[]): Pattern['at'] {
  const [{ at: first }, { at: last }] = [parts[0], parts[parts.length - 1]];
  return first.source === last.source && first.start <= last.start ? { ...first, end: last.end } : first;
}

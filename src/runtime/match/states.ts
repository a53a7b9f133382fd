import { grown } from './grow.ts';

/**
 * A set of edges that are taken together: 0 if it is empty, and `~fork` while guards have yet to decide which of them
 * are taken. Once that is known, it is positive, and stands for the automaton's states to which they lead.
 */
export type Move = number;

/** In place of an accepting edge: nothing can refuse the phrase, and the state holds the rules that it begins. */
export const SETTLED = -1;

/** A rule that is complete, and the edge that accepts for it. */
export type Accept = readonly [type: number, rule: number, edge: number];

/** A state is a run of integers, and goes by the offset of the first: these five, and then its accepts. */
const ON_WORD = 0;
const ROW = 1;
const ACCEPTS = 2;
const DOUBTFUL = 3;
const EDGES = 4;
const HEAD = 5;

/** The recognizer's states, packed so that those in use fit the processor's cache. State 0 has no edges. */
export class States {
  /** States, and among them rows: a move for each type of phrase. */
  private cells = new Int32Array(1024);
  private size = 0;
  private readonly edgeSets: (readonly number[])[] = [];

  add(edges: readonly number[], onWord: Move, row: number, accepts: readonly Accept[]): number {
    const doubtful = Number(accepts.some(([, , edge]) => edge !== SETTLED));
    return this.append([onWord, row, accepts.length, doubtful, this.edgeSets.push(edges) - 1, ...accepts.flat()]);
  }

  /** Adds a row, and gives its offset. */
  append(run: readonly number[]): number {
    const offset = this.size;
    this.size += run.length;
    if (this.size > this.cells.length) this.cells = grown(this.cells, this.size);
    this.cells.set(run, offset);
    return offset;
  }

  edges(state: number): readonly number[] {
    return this.edgeSets[this.cells[state + EDGES]];
  }

  /** Whether only a phrase can lead anywhere from it. */
  isIdle(state: number): boolean {
    return (this.cells[state + ON_WORD] | this.cells[state + ACCEPTS]) === 0;
  }

  onWord(state: number): Move {
    return this.cells[state + ON_WORD];
  }

  /** 0 if no edge takes a phrase. */
  row(state: number): number {
    return this.cells[state + ROW];
  }

  onPhrase(row: number, type: number): Move {
    return this.cells[row + type];
  }

  /** How many rules are complete. They are numbered in the order in which they settle. */
  accepts(state: number): number {
    return this.cells[state + ACCEPTS];
  }

  /** Whether any of them is not `SETTLED`. */
  isDoubtful(state: number): boolean {
    return this.cells[state + DOUBTFUL] !== 0;
  }

  type(state: number, accept: number): number {
    return this.cells[state + HEAD + 3 * accept];
  }

  rule(state: number, accept: number): number {
    return this.cells[state + HEAD + 3 * accept + 1];
  }

  edge(state: number, accept: number): number {
    return this.cells[state + HEAD + 3 * accept + 2];
  }
}

import { grown } from './grow.ts';
import type { Recognizer } from './recognizer.ts';
import type { Move } from './states.ts';

/** Where walks set out from. Every word meets it, so its states are kept in a row rather than a hash table. */
export class Opening {
  readonly move: Move;
  /** By class of word: one more than the state, or 0 until it is known. */
  private row = new Int32Array(0);
  private readonly recognizer: Recognizer;

  constructor(recognizer: Recognizer, automatonStates: readonly number[]) {
    this.recognizer = recognizer;
    this.move = recognizer.moveTo(automatonStates);
  }

  /** The state in front of a word of this class, or -1 if it has yet to be learnt. */
  known(wordClass: number): number {
    return wordClass < this.row.length ? this.row[wordClass] - 1 : -1;
  }

  learn(wordClass: number): number {
    if (wordClass >= this.row.length) this.row = grown(this.row, wordClass + 1);
    const state = this.recognizer.entered(this.move, wordClass);
    this.row[wordClass] = state + 1;
    return state;
  }
}

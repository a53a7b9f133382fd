/** How far a run is through its input. */
import { statSync } from 'node:fs';
import { listFiles } from '../formats/documents.ts';
import { hideProgress, isProgressShown, showProgress } from './progress.ts';

export class InputProgress {
  readonly #inputs: readonly string[];
  #bytesRead = 0;
  /** 0 if the input is a pipe. */
  #size: number | undefined;

  constructor(inputs: readonly string[]) {
    this.#inputs = inputs;
  }

  readonly onRead = (bytes: number): void => void (this.#bytesRead += bytes);

  /** Passes on what has become of each document, and shows how many are done. */
  async *track<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
    let count = 0;
    for await (const item of items) {
      yield item;
      count++;
      if (isProgressShown()) this.#show(count);
    }
    hideProgress();
  }

  #show(count: number): void {
    const total = (this.#size ??= listFiles(this.#inputs).reduce((sum, file) => sum + statSync(file).size, 0));
    // Reading runs a little ahead of the work, which is not done when it is.
    showProgress({ task: 'Documents', done: Math.min(this.#bytesRead, total - 1), total }, count);
  }
}

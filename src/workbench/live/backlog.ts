import { setImmediate as letRequestsIn, setTimeout as pause } from 'node:timers/promises';

/** How long a request waits for its turn, and how long a change waits for its consequences. In milliseconds. */
const SLICE = 15;
const PATIENCE = 100;

/** Work that goes on between requests, until newer work makes it pointless. */
export class Backlog {
  #steps: object | undefined;
  #done: Promise<void> = Promise.resolve();

  get isBehind(): boolean {
    return this.#steps !== undefined;
  }

  /** Resolves when the steps are done, or else after a moment; but never before the first is. */
  async replace(steps: AsyncIterable<unknown>): Promise<void> {
    let began = (): void => undefined;
    const first = new Promise<void>((resolve) => (began = resolve));
    this.#steps = steps;
    this.#done = this.#run(steps, began);
    await Promise.race([this.#done, Promise.all([first, pause(PATIENCE)])]);
  }

  /** Resolves when the present work is done or dropped, or else after `patience` milliseconds. Throws what the work threw. */
  async settled(patience: number): Promise<void> {
    await Promise.race([this.#done, pause(patience, undefined, { ref: false })]);
  }

  async #run(steps: AsyncIterable<unknown>, onStep: () => void): Promise<void> {
    const iterator = steps[Symbol.asyncIterator]();
    try {
      for (let sliceEnd = 0; this.#steps === steps && !(await iterator.next()).done; onStep()) {
        if (performance.now() < sliceEnd) continue;
        await letRequestsIn();
        sliceEnd = performance.now() + SLICE;
      }
    } finally {
      if (this.#steps === steps) this.#steps = undefined;
    }
  }
}

/** Worker threads that all do one task. */
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import { Fault } from '../fault.ts';
import type { Result } from '../formats/result.ts';
import type { Document } from '../runtime/index.ts';
import { IS_BUILT, shipped } from '../shipped.ts';
import type { Line, PostedTask } from './task.ts';
import type { Reply } from './worker.ts';

/** Enough that a worker has something to go on with while the main thread does a batch of its own. */
const BATCHES_A_WORKER = 3;

/** Half of V8's default, and still far more than one document's garbage. */
const YOUNG_HEAP_MB = 24;

/** A worker takes none of the program's own options. Run from source, it needs the TypeScript loader. */
function workerArguments(): string[] {
  if (IS_BUILT) return [];
  const loader = pathToFileURL(shipped('node_modules/tsx/dist/esm/api/index.mjs'));
  return ['--import', `data:text/javascript,(await import("${loader.href}")).register()`];
}

export class Pool {
  readonly #job: PostedTask['job'];
  readonly #threads: Piscina<readonly Document[], Reply[]>;
  #room: number;

  constructor(task: PostedTask, workers: number) {
    // V8 would let each thread's heap grow to four times what is in use.
    setFlagsFromString('--heap-growing-percent=25');
    this.#job = task.job;
    this.#room = workers * BATCHES_A_WORKER;
    this.#threads = new Piscina({
      filename: shipped(IS_BUILT ? 'dist/jobs/worker.js' : 'src/jobs/worker.ts'),
      execArgv: workerArguments(),
      workerData: task,
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: BATCHES_A_WORKER,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      recordTiming: false,
    });
  }

  get hasRoom(): boolean {
    return this.#room > 0;
  }

  async perform(batch: readonly Document[]): Promise<(Result | Fault)[]> {
    this.#room--;
    const replies = await this.#threads.run(batch);
    this.#room++;
    return replies.map((reply, index) =>
      typeof reply === 'string' ? this.#resultOf(batch[index], reply) : new Fault(reply.reason, reply.whereabouts),
    );
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }

  /** The JSON is parsed only if something wants more than to write it out. */
  #resultOf(document: Document, json: string): Result {
    let line: Line | undefined;
    return {
      job: this.#job,
      document,
      json,
      get line() {
        return (line ??= JSON.parse(json) as Line);
      },
    } as Result;
  }
}

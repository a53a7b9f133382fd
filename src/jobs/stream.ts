/** Does a task for each of a stream of documents: in order, in flat memory, and on as many threads as pay off. */
import { availableParallelism } from 'node:os';
import { setImmediate as letEventsIn } from 'node:timers/promises';
import { Fault } from '../fault.ts';
import type { Result } from '../formats/result.ts';
import type { Document } from '../runtime/index.ts';
import type { Pool } from './pool.ts';
import { prepare, type Task, toPosted } from './task.ts';

type Outcome = Result | Fault;
type OutcomeOf<T extends Task> = Extract<Result, { job: T['job'] }> | Fault;

/** A worker takes about this long to start and warm up, so a shorter run is left to the main thread. */
const WORTH_THREADS_MS = 2000;
/** Ctrl-C, a closed pipe and a reader who waits for output are noticed only in a pause. */
const PAUSE_EVERY_MS = 50;
/** The main thread reads and writes for all, and cannot keep more than these busy. */
const MAX_AUTOMATIC_JOBS = 8;
/** A batch is this many characters: enough to be worth a message, few enough to share the work evenly. */
const BATCH_SIZE = 16_000;
/** What a document counts for besides its text, so that empty ones fill a batch too. */
const DOCUMENT_SIZE = 50;
/** How many characters a thread may be ahead of the output, once each has a batch. */
const SIZE_AHEAD = 16 * BATCH_SIZE;

/** A document's fault takes its place. `jobs` counts the main thread; the results do not depend on it. */
export async function* performEach<T extends Task>(
  task: T,
  documents: AsyncIterable<Document>,
  jobs?: number,
): AsyncGenerator<OutcomeOf<T>> {
  const perform = await prepare(task);
  const performHere = (document: Document): Outcome => {
    const line = perform(document);
    return line instanceof Fault ? line : ({ job: task.job, document, line } as Result);
  };
  const threads = jobs ?? Math.min(availableParallelism(), MAX_AUTOMATIC_JOBS);
  const team = new Team(task, threads, performHere);
  let aloneMs = threads === 1 ? Infinity : jobs === undefined ? WORTH_THREADS_MS : 0;
  let lastPause = performance.now();

  try {
    for await (const document of documents) {
      if (aloneMs > 0) {
        const start = performance.now();
        const outcome = performHere(document);
        aloneMs -= performance.now() - start;
        yield outcome as OutcomeOf<T>;
        if (start - lastPause > PAUSE_EVERY_MS) lastPause = await letEventsIn(start);
      } else if (team.add(document)) {
        yield* (await team.dispatch()) as OutcomeOf<T>[];
      }
    }
    yield* (await team.finish()) as OutcomeOf<T>[];
  } finally {
    await team.close();
  }
}

interface Turn {
  readonly promise: Promise<Outcome[]>;
  readonly size: number;
  isDone: boolean;
}

/** Shares batches between the workers and the main thread, which takes one whenever they all have enough. */
class Team {
  readonly #task: Task;
  readonly #threads: number;
  readonly #performHere: (document: Document) => Outcome;
  /** In the order of the input. */
  readonly #turns: Turn[] = [];
  #batch: Document[] = [];
  #batchSize = 0;
  #pool: Pool | undefined;

  constructor(task: Task, threads: number, performHere: (document: Document) => Outcome) {
    this.#task = task;
    this.#threads = threads;
    this.#performHere = performHere;
  }

  /** Says whether the batch is now full. */
  add(document: Document): boolean {
    this.#batch.push(document);
    this.#batchSize += document.text.length + DOCUMENT_SIZE;
    return this.#batchSize >= BATCH_SIZE;
  }

  /** Hands the batch out, and gives the outcomes whose turn has come. */
  async dispatch(): Promise<Outcome[]> {
    this.#pool ??= new (await import('./pool.ts')).Pool(await toPosted(this.#task), this.#threads - 1);
    await letEventsIn();
    this.#handOut(this.#pool.hasRoom ? this.#pool : undefined);
    return this.#collect(() => this.#isFarAhead());
  }

  finish(): Promise<Outcome[]> {
    this.#handOut();
    return this.#collect(() => true);
  }

  async close(): Promise<void> {
    await this.#pool?.close();
  }

  #handOut(pool?: Pool): void {
    const promise = pool?.perform(this.#batch) ?? Promise.resolve(this.#batch.map(this.#performHere));
    const turn = { promise, size: this.#batchSize, isDone: pool === undefined };
    const markDone = (): boolean => (turn.isDone = true);
    promise.then(markDone, markDone);
    this.#turns.push(turn);
    [this.#batch, this.#batchSize] = [[], 0];
  }

  #isFarAhead(): boolean {
    const size = this.#turns.reduce((sum, turn) => sum + turn.size, 0);
    return this.#turns.length > this.#threads && size > this.#threads * SIZE_AHEAD;
  }

  async #collect(mustWait: () => boolean): Promise<Outcome[]> {
    const outcomes = [];
    while (this.#turns.length > 0 && (this.#turns[0].isDone || mustWait())) {
      const [turn] = this.#turns.splice(0, 1);
      outcomes.push(...(await turn.promise));
    }
    return outcomes;
  }
}

/** JSON Lines, and the same objects as one array. Each carries the versions, so that it can be read on its own. */
import type { Result, WriteOptions } from '../result.ts';

export async function* writeJsonLines(
  results: AsyncIterable<Result>,
  { versions }: WriteOptions,
): AsyncGenerator<string> {
  for await (const { line } of results) yield `${JSON.stringify(versions ? { ...line, versions } : line)}\n`;
}

export async function* writeJsonArray(results: AsyncIterable<Result>, options: WriteOptions): AsyncGenerator<string> {
  yield* arrayOf(writeJsonLines(results, options));
  yield '\n';
}

/** A JSON array with an item on each line. */
export async function* arrayOf(items: AsyncIterable<string>): AsyncGenerator<string> {
  yield '[';
  let separator = '\n';
  for await (const item of items) {
    yield separator + item.trimEnd();
    separator = ',\n';
  }
  yield '\n]';
}

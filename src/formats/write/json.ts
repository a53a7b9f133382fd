/** JSON Lines, and the same objects as one array. Each carries the versions, so that it can be read on its own. */
import type { Result, WriteOptions } from '../result.ts';

export async function* writeJsonLines(
  results: AsyncIterable<Result>,
  { versions }: WriteOptions,
): AsyncGenerator<string> {
  const ending = versions ? `,"versions":${JSON.stringify(versions)}}\n` : undefined;
  for await (const result of results) {
    const json = result.json ?? JSON.stringify(result.line);
    yield ending ? json.slice(0, -1) + ending : `${json}\n`;
  }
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

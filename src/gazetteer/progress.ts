export interface Progress {
  /** Such as `Indexing PL.zip`. */
  readonly task: string;
  /** In bytes, rows or the like. `total` is 0 if it is not known. */
  readonly done: number;
  readonly total: number;
}

export type OnProgress = (progress: Progress) => void;

/** Passes the chunks on, and reports how many bytes have gone by. */
export async function* counted<Chunk extends Uint8Array>(
  chunks: AsyncIterable<Chunk>,
  task: string,
  total: number,
  onProgress?: OnProgress,
): AsyncGenerator<Chunk> {
  let done = 0;
  for await (const chunk of chunks) {
    yield chunk;
    done += chunk.length;
    onProgress?.({ task, done, total });
  }
}

/** Maps the items, and reports how many are done. */
export function mapCounted<Item, Result>(
  items: readonly Item[],
  task: string,
  onProgress: OnProgress | undefined,
  change: (item: Item) => Result,
): Result[] {
  return items.map((item, index) => {
    const result = change(item);
    onProgress?.({ task, done: index + 1, total: items.length });
    return result;
  });
}

export interface Progress {
  /** Such as `Indexing PL.zip`. */
  readonly task: string;
  /** In bytes or rows. `total` is 0 if it is not known. */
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

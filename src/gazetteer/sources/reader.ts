/** What the readers of the gazetteer formats have in common. */
import { Fault, type Whereabouts } from '../../fault.ts';
import { decodeText, type Encoding } from '../../formats/text.ts';
import type { PlaceRecord } from '../place.ts';

export interface Input {
  /** For messages. */
  readonly file: string;
  readonly size: number;
  readonly chunks: AsyncIterable<Buffer>;
  readonly encoding?: Encoding;
}

/** Takes what a reader finds. A bad row is rejected; a file of which nothing can be read makes the reader throw. */
export interface Sink {
  add(record: PlaceRecord): void;
  reject(fault: Fault): void;
}

/** Tables and GeoJSON are parsed whole, which takes ten times their size in memory. */
const MOST_MEGABYTES_WHOLE = 200;

export async function wholeText({ file, size, chunks, encoding }: Input): Promise<string> {
  if (size > MOST_MEGABYTES_WHOLE * 1e6) {
    throw new Fault(`is over the limit of ${MOST_MEGABYTES_WHOLE} MB; split it into several files`, { file });
  }
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return decodeText(Buffer.concat(all), file, encoding);
}

/** Reads one row, and rejects it if that throws a fault, which then need only know its column. */
export function readRow(sink: Sink, whereabouts: Whereabouts, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    sink.reject(new Fault(error.reason, { ...whereabouts, ...error.whereabouts }));
  }
}

const MOST_DEGREES = { latitude: 90, longitude: 180 };

/** `value` is what was made of `written`, if anything. */
export function checkDegrees(
  axis: keyof typeof MOST_DEGREES,
  value: number | undefined,
  written: string,
  column?: string,
): number {
  const most = MOST_DEGREES[axis];
  if (value !== undefined && Math.abs(value) <= most) return value;
  if (!written) throw new Fault(`the ${axis} is missing`, { column });
  throw new Fault(`${axis} "${written}" is not a number of degrees from -${most} to ${most}`, { column });
}

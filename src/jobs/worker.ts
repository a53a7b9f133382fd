/** What each worker thread runs. */
import { workerData } from 'piscina';
import { Fault } from '../fault.ts';
import type { Document } from '../runtime/index.ts';
import { fromPosted, type PostedTask, prepare } from './task.ts';

/** A line as JSON, which crosses threads far faster than objects do, or a fault. */
export type Reply = string | Pick<Fault, 'reason' | 'whereabouts'>;

const perform = await prepare(await fromPosted(workerData as PostedTask));

export default function (batch: readonly Document[]): Reply[] {
  return batch.map((document) => {
    const line = perform(document);
    return line instanceof Fault ? { reason: line.reason, whereabouts: line.whereabouts } : JSON.stringify(line);
  });
}

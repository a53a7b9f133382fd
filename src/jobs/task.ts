/** The jobs that take each document on its own, described as plain data so that any thread can do them. */
import { Fault, type Whereabouts } from '../fault.ts';
import type { Result } from '../formats/result.ts';
import { dataOf, type Pack, type PackData, packOf } from '../packs/pack.ts';
import type { Document } from '../runtime/index.ts';

export interface ParseTask {
  readonly job: 'parse';
  readonly pack: Pack;
  readonly all?: boolean;
}

export type Task = ParseTask;

export type PostedTask = Omit<ParseTask, 'pack'> & { readonly pack: PackData };

export type Line = Result['line'];

/** Gives a document's line of output, or the fault that it has. */
export type Perform = (document: Document & Whereabouts) => Line | Fault;

export async function prepare(task: Task): Promise<Perform> {
  const lineOf = await lineMaker(task);
  return (document) => {
    try {
      return lineOf(document);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { file, line } = document;
      return error.whereabouts.file === undefined && file !== undefined
        ? new Fault(error.reason, { file, line })
        : error;
    }
  };
}

async function lineMaker(task: Task): Promise<(document: Document) => Line> {
  const { pack, all } = task;
  return ({ id, text, headword }) => ({ id, ...pack.matcher.parse(text, { id, headword, all }) });
}

export function toPosted(task: Task): PostedTask {
  return { ...task, pack: dataOf(task.pack) };
}

export async function fromPosted(task: PostedTask): Promise<Task> {
  return { ...task, pack: packOf(task.pack) };
}

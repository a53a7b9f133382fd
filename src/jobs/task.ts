/** The jobs that take each document on its own, described as plain data so that any thread can do them. */
import { Fault, type Whereabouts } from '../fault.ts';
import type { Parsed, Result } from '../formats/result.ts';
import type { Gazetteer, SharedGazetteer } from '../gazetteer/index.ts';
import type { LocateOptions, Locator } from '../geoparse/locate/index.ts';
import { dataOf, type Pack, type PackData, packOf } from '../packs/pack.ts';
import type { Document } from '../runtime/index.ts';

export interface ParseTask {
  readonly job: 'parse';
  readonly pack: Pack;
  readonly all?: boolean;
}

export interface LocateTask extends LocateOptions {
  readonly job: 'locate';
  readonly pack: Pack;
  readonly gazetteer: Gazetteer;
}

export type Task = ParseTask | LocateTask;

export type PostedTask = { readonly pack: PackData } & (
  Omit<ParseTask, 'pack'> | (Omit<LocateTask, 'pack' | 'gazetteer'> & { readonly gazetteer: SharedGazetteer })
);

export type Line = Result['line'];

/** Gives a document's line of output, or the fault that it has. */
export type Perform = (document: Document & Whereabouts) => Line | Fault;

export async function prepare(task: Task): Promise<Perform> {
  const lineOf = await lineMaker(task);
  return (document) => {
    try {
      return lineOf(document);
    } catch (error) {
      return faultOf(document, error);
    }
  };
}

/** The fault that an error in the work on a document amounts to. Any other error is thrown again. */
export function faultOf({ file, line }: Whereabouts, error: unknown): Fault {
  if (!(error instanceof Fault)) throw error;
  return error.whereabouts.file === undefined && file !== undefined ? new Fault(error.reason, { file, line }) : error;
}

async function lineMaker(task: Task): Promise<(document: Document) => Line> {
  if (task.job === 'parse') return (document) => parsed(document, task.pack, task.all);
  const locator = await locatorFor(task);
  return (document) => locator.locate(document);
}

async function locatorFor(task: LocateTask): Promise<Locator> {
  const { Locator } = await import('../geoparse/locate/index.ts');
  return new Locator(task.pack, task.gazetteer, task);
}

export function parsed({ id, text, headword }: Document, { matcher }: Pack, all?: boolean): Parsed {
  return { id, ...matcher.parse(text, { id, headword, all }) };
}

export async function toPosted(task: Task): Promise<PostedTask> {
  const pack = dataOf(task.pack);
  if (task.job === 'parse') return { ...task, pack };
  (await locatorFor(task)).loadIndexes();
  return { ...task, pack, gazetteer: task.gazetteer.share() };
}

export async function fromPosted(task: PostedTask): Promise<Task> {
  const pack = packOf(task.pack);
  if (task.job === 'parse') return { ...task, pack };
  const { Gazetteer } = await import('../gazetteer/gazetteer.ts');
  return { ...task, pack, gazetteer: Gazetteer.from(task.gazetteer) };
}

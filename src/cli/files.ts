/** Writes files whole or not at all, and never over what the run reads. */
import { accessSync, constants, fstatSync, mkdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import type { BigIntStats } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Fault } from '../fault.ts';
import { unwritable } from '../formats/text.ts';

export type Text = string | Iterable<string> | AsyncIterable<string>;

export interface OutputFile {
  readonly path: string;
  readonly text: Text;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The files that a run reads, known by device and inode, which sees through links and other spellings of a path. */
export class Sources {
  readonly #paths: string[] = [];
  #identities: Set<string> | undefined;

  constructor(paths: Iterable<string> = []) {
    this.add(paths);
  }

  add(paths: Iterable<string>): void {
    for (const path of paths) this.#paths.push(path);
    this.#identities = undefined;
  }

  refuseToOverwrite(path: string): void {
    const stats = statIfThere(path);
    if (!stats?.isFile()) return;
    this.#identities ??= new Set(
      [fstatSync(0, { bigint: true }), ...this.#paths.map(statIfThere)].map((read) => `${read?.dev}:${read?.ino}`),
    );
    if (this.#identities.has(`${stats.dev}:${stats.ino}`)) {
      throw new Fault('this run reads this file, and will not overwrite it; name another with -o', { file: path });
    }
  }
}

/**
 * Writes each file as a hidden draft beside its place, and moves them all there once the last is complete. Whatever
 * stops that, a signal included, deletes the drafts. Missing folders are made.
 */
export async function writeFiles(
  files: Iterable<OutputFile> | AsyncIterable<OutputFile>,
  sources: Sources,
): Promise<void> {
  const drafts = new Map<string, string>();
  const discard = (): void => drafts.forEach((draft) => rmSync(draft, { force: true }));
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  process.once('exit', discard);
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    for await (const file of files) {
      sources.refuseToOverwrite(file.path);
      await writeDraft(file, drafts).catch((error: unknown) => Promise.reject(unwritable(error, file.path)));
    }
    drafts.forEach(moveIntoPlace);
    drafts.clear();
  } finally {
    discard();
    process.off('exit', discard);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

async function writeDraft({ path, text }: OutputFile, drafts: Map<string, string>): Promise<void> {
  const old = statIfThere(path);
  if (old?.isDirectory() || /[\\/]$/.test(path)) throw new Fault('this is a folder; name a file in it', { file: path });
  // A device or a named pipe cannot be replaced, only written to.
  if (old && !old.isFile()) return writeTo(path, text);
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}-${drafts.size}.part`);
  mkdirSync(dirname(target), { recursive: true });
  drafts.set(target, draft);
  return writeTo(draft, text, old && Number(old.mode));
}

function moveIntoPlace(draft: string, target: string): void {
  try {
    renameSync(draft, target);
  } catch (error) {
    throw unwritable(error, target);
  }
}

async function writeTo(path: string, text: Text, mode?: number): Promise<void> {
  const file = await open(path, 'w', mode);
  try {
    for await (const block of inBlocks(text)) await file.appendFile(block);
  } finally {
    await file.close();
  }
}

/** Small pieces are joined up to this length, since each write costs a call to the system. */
export const BLOCK_LENGTH = 1 << 16;

export function piecesOf(text: Text): Iterable<string> | AsyncIterable<string> {
  return typeof text === 'string' ? [text] : text;
}

async function* inBlocks(text: Text): AsyncGenerator<string> {
  let block = '';
  for await (const piece of piecesOf(text)) {
    block += piece;
    if (block.length < BLOCK_LENGTH) continue;
    yield block;
    block = '';
  }
  yield block;
}

function statIfThere(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

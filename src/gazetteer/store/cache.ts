/** What is slow to work out, kept on disk under a digest of all that it depends on. Losing it only costs time. */
import { createHash } from 'node:crypto';
import { readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { readColumnFile, writeColumnFile } from './column-file.ts';

/** Raise this with any change to what is cached or to how it is worked out. */
const CACHE_VERSION = 6;
const DAY_MS = 24 * 60 * 60 * 1000;
const UNUSED_DAYS_KEPT = 60;
/** An entry, or the draft of one that a killed run left. Nothing else in the folder is ever deleted. */
const ENTRY = /^[0-9a-f]{32}\.rulec/;

export function cacheFolder(): string {
  return process.env.RULEC_CACHE_DIR || envPaths('rulec', { suffix: '' }).cache;
}

export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}

export class CacheEntry<T extends object> {
  readonly #file: string;

  constructor(...dependencies: unknown[]) {
    this.#file = join(cacheFolder(), `${digest(CACHE_VERSION, dependencies)}.rulec`);
  }

  /** Nothing, if the entry is missing or damaged. */
  read(): T | undefined {
    const content = ifPossible(() => readColumnFile(this.#file) as T);
    if (content) ifPossible(() => utimesSync(this.#file, new Date(), new Date()));
    return content;
  }

  /** Gives `content` back, whether or not the disk took it. */
  write(content: T): T {
    ifPossible(() => writeColumnFile(this.#file, content));
    ifPossible(deleteUnusedEntries);
    return content;
  }
}

const sweptFolders = new Set<string>();

function deleteUnusedEntries(): void {
  const folder = cacheFolder();
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  for (const name of readdirSync(folder).filter((name) => ENTRY.test(name))) {
    const file = join(folder, name);
    if (Date.now() - statSync(file).mtimeMs > UNUSED_DAYS_KEPT * DAY_MS) rmSync(file);
  }
}

/** A cache that is damaged, full or read-only must not stop a run. */
function ifPossible<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/**
 * Keeps built packs: the shipped ones under `generated/`, and users' in the cache. One is used only while its files
 * and the code that built it are unchanged.
 */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { CacheEntry, digest } from '../gazetteer/store/cache.ts';
import { IS_BUILT, shipped } from '../shipped.ts';
import { shippedPackFile, shippedPacks } from './find.ts';
import type { PackData } from './pack.ts';

/** What to build. */
export interface Recipe {
  /** A `pack.yaml`, or bare rules. */
  readonly file: string;
  /** In place of the pack's own. */
  readonly rules?: string;
  /** Of the word lists of `rules`. */
  readonly encoding?: string;
}

export interface BuiltPack {
  readonly data: PackData;
  /** Of each of `data.files`, when it was read. */
  readonly states: readonly (string | null)[];
}

/** Under `generated/`: the `builder()` of the last build. */
export const BUILDER_FILE = 'packs/builder.txt';

/** All that decides what a pack's files become. */
const BUILDER_FOLDERS = ['src/base', 'src/compiler', 'src/runtime', 'src/packs', 'src/formats', 'generated/schemas'];
const BUILDER_FILES = ['generated/parser.cjs'];

/** A digest of a file's bytes; null if it cannot be read. */
export function stateOf(path: string): string | null {
  try {
    return createHash('sha256').update(readFileSync(path)).digest('base64url');
  } catch {
    return null;
  }
}

/** A digest of the code that builds packs. `dist/` has no sources to look at, but cannot change without a build. */
export function builder(): string {
  if (IS_BUILT) return ifThere(shipped(`generated/${BUILDER_FILE}`)) ?? '';
  const filesUnder = (folder: string): string[] =>
    readdirSync(shipped(folder), { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`);
  return digest([...BUILDER_FOLDERS.flatMap(filesUnder), ...BUILDER_FILES].sort().map(shipped).map(stateOf));
}

/** The stored pack if it is fresh, or else what `build` makes, which is then stored. */
export async function storedOr(build: () => Promise<BuiltPack>, recipe: Recipe): Promise<PackData> {
  const code = builder();
  const { file, rules, encoding } = recipe;
  const name = rules === undefined && shippedPacks().find((name) => shippedPackFile(name) === resolve(file));
  const prebuilt = name ? readPrebuilt(name, code) : undefined;
  if (prebuilt && isFresh(prebuilt)) return prebuilt.data;

  // The package's own path counts, since `rulec:` imports lead there.
  const entry = new CacheEntry<BuiltPack>(
    'pack',
    code,
    shipped(''),
    resolve(file),
    rules && [resolve(rules), encoding],
  );
  const cached = entry.read();
  return (cached && isFresh(cached) ? cached : entry.write(await build())).data;
}

function isFresh({ data, states }: BuiltPack): boolean {
  return data.files.every((file, index) => stateOf(file) === states[index]);
}

/** A shipped pack as it is stored, with paths that hold wherever the package is installed. */
export function portable({ data, states }: BuiltPack): string {
  return JSON.stringify({ data: withPaths(data, (path) => relative(shipped(''), path)), states });
}

function readPrebuilt(name: string, code: string): BuiltPack | undefined {
  const text = ifThere(shipped(`generated/packs/${name}.json`));
  if (text === undefined || ifThere(shipped(`generated/${BUILDER_FILE}`)) !== code) return undefined;
  const { data, states } = JSON.parse(text) as BuiltPack;
  return { data: withPaths(data, (path) => resolve(shipped(''), path)), states };
}

function withPaths(data: PackData, change: (path: string) => string): PackData {
  return { ...data, rules: change(data.rules), files: data.files.map(change), gazetteers: data.gazetteers.map(change) };
}

function ifThere(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

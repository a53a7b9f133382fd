/** Reads a `pack.yaml`, with the files that it names and the packs that it extends. */
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Fault } from '../fault.ts';
import { parseYaml, shippedSchema } from '../formats/yaml.ts';
import { findPack, isRulesFile, pathFrom } from './find.ts';
import { type Read, withIncludes } from './includes.ts';
import { PACK_FORMAT, type PackFile, type PackSettings } from './pack-file.ts';

/** All that a pack says, with its paths as seen from the working folder. */
export interface Description {
  readonly name: string;
  readonly rules?: string;
  readonly gazetteers: readonly string[];
  readonly settings: PackSettings;
}

/** Settings that make no sense as a mixture of two packs'. */
const REPLACED_WHOLE = new Set(['region', 'route', 'ids']);

export function describePack(file: string, read: Read, heirs: readonly string[] = []): Description {
  if (isRulesFile(file)) return { name: basename(file), rules: file, gazetteers: [], settings: {} };

  const folder = dirname(file);
  const schema = shippedSchema('pack');
  const yaml = parseYaml<PackFile>(read(file).normalize(), file, { schema, version: PACK_FORMAT });
  const content = withIncludes(yaml, schema, (path, namedAt) => read(path, namedAt).normalize());
  const { name = basename(resolve(folder)), extends: parent, rules, gazetteers = [], ...rest } = content;
  const settings = { ...rest, version: undefined, description: undefined };

  const region = settings.locate?.region;
  if (region && region.south >= region.north) {
    throw new Fault("the region's south must be less than its north", yaml.whereIs(['locate', 'region']));
  }

  const existing = (path: string, ...setting: (string | number)[]): string => {
    if (existsSync(pathFrom(folder, path))) return pathFrom(folder, path);
    throw new Fault(`there is no "${pathFrom(folder, path)}"`, yaml.whereIs(setting));
  };
  const own = {
    name,
    rules: rules && existing(rules, 'rules'),
    gazetteers: gazetteers.map((path, index) => existing(path, 'gazetteers', index)),
    settings,
  };
  if (parent === undefined) return own;

  const lineage = [...heirs, resolve(file)];
  const parentFile = findPack(parent, folder, yaml.whereIs(['extends']));
  if (lineage.includes(resolve(parentFile))) {
    throw new Fault(`a pack cannot extend itself, and "${parent}" leads back to it`, yaml.whereIs(['extends']));
  }
  return extend(describePack(parentFile, read, lineage), own) as Description;
}

export function lacksRules(file: string): never {
  throw new Fault('this pack has no rules; give it "rules" or "extends"', { file });
}

/** Mappings merge, lists are appended to, and anything else is replaced. */
function extend(base: unknown, own: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(own)) return base.concat(own);
  if (!isMapping(base) || !isMapping(own)) return own ?? base;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(own)) {
    merged.set(key, REPLACED_WHOLE.has(key) ? value : extend(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Makes a pack of its files. This is the slow way, which needs the compiler, the YAML parser and Ajv. */
import { resolve } from 'node:path';
import { compileOrThrow } from '../compiler/index.ts';
import { readRulesOrList } from '../compiler/read.ts';
import { Fault } from '../fault.ts';
import { ALWAYS_UTF8, type Encoding } from '../formats/text.ts';
import { digest } from '../gazetteer/store/cache.ts';
import { shipped } from '../shipped.ts';
import { isRulesFile, shippedPackFile, shippedPacks } from './find.ts';
import type { Read } from './includes.ts';
import { describePack, lacksRules } from './settings.ts';
import { type BuiltPack, type Recipe, stateOf } from './store.ts';

/** Throws a `Fault` for whatever is wrong in the settings or the rules. */
export function buildPack({ file, rules: ownRules, encoding }: Recipe): BuiltPack {
  const states = new Map<string, string | null>();

  const reader =
    (listEncoding: Encoding): Read =>
    (path, namedAt) => {
      // Noted first, so that a file that changes meanwhile makes the result stale.
      states.set(resolve(path), stateOf(path));
      if (namedAt && states.get(resolve(path)) === null) throw new Fault(`"${path}" cannot be read`, namedAt);
      return readRulesOrList(path, listEncoding);
    };
  const read = reader(ALWAYS_UTF8);

  const described = describePack(file, read);
  const rules = ownRules ?? described.rules ?? lacksRules(file);
  const { tables, paths } = compileOrThrow(rules, { read: ownRules === undefined ? read : reader(encoding) });

  const imported = isRulesFile(file) ? packImportedBy(paths) : undefined;
  const { settings, gazetteers } = imported ? describePack(imported, read) : described;
  const data = {
    ...settings,
    name: described.name,
    version: digest(tables, settings),
    tables,
    rules: resolve(rules),
    gazetteers: gazetteers.map((path) => resolve(path)),
    files: [...states.keys()],
  };
  return { data, states: [...states.values()] };
}

/** Bare rules that import a shipped pack's take its settings too. */
function packImportedBy(paths: readonly string[]): string | undefined {
  const packs = new Map(shippedPacks().map((name) => [shipped(`rules/${name}/${name}.rules`), shippedPackFile(name)]));
  return paths.map((path) => packs.get(path)).find(Boolean);
}

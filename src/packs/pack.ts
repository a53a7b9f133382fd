import { instantiate } from '../compiler/stemmers.ts';
import type { Budget, Matcher, Tables } from '../runtime/index.ts';
import type { PackSettings } from './pack-file.ts';

/** A pack as plain data, which can be stored, or posted to another thread. */
export interface PackData extends PackSettings {
  readonly name: string;
  /** A digest of its compiled rules and its settings. */
  readonly version: string;
  readonly tables: Tables;
  readonly budget?: Partial<Budget>;
  /** The absolute path of the `.rules` file that imports the others. */
  readonly rules: string;
  /** The absolute paths of the gazetteers that it adds. */
  readonly gazetteers: readonly string[];
  /** The absolute paths of all the files that it was made of. */
  readonly files: readonly string[];
}

/** Compiled rules, and all else that is known of one corpus. */
export interface Pack extends PackData {
  readonly matcher: Matcher;
}

export function packOf(data: PackData): Pack {
  return { ...data, matcher: instantiate(data.tables, data.budget) };
}

export function dataOf(pack: Pack): PackData {
  return Object.assign({}, pack, { matcher: undefined });
}

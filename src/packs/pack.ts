import type { PackSettings } from './pack-file.ts';

/** A pack as plain data, which can be stored, or posted to another thread. */
export interface PackData extends PackSettings {
  readonly name: string;
  /** A digest of its rules and settings. */
  readonly version: string;
  /** The paths of the gazetteers that it adds. */
  readonly gazetteers: readonly string[];
  /** The paths of all the files that it was made of. */
  readonly files: readonly string[];
}

export type Pack = PackData;

/** The shape of `pack.yaml`. The build turns these types, with their comments, into its JSON Schema. */
import type { EntrySettings } from '../formats/entries.ts';
import type { Citation } from '../formats/result.ts';
import type { NameTables } from '../gazetteer/index.ts';
import type { GeocodingSettings } from '../geoparse/geocode/settings.ts';
import type { TaggingSettings } from '../geoparse/tag/settings.ts';
import type { LocateSettings } from '../geoparse/locate/settings.ts';

export const PACK_FORMAT = 1;

/** What a pack knows of its corpus, besides its rules. */
export interface PackSettings {
  readonly source?: Citation;
  readonly entries?: EntrySettings;
  readonly names?: NameTables;
  readonly locate?: LocateSettings;
  readonly tagging?: TaggingSettings;
  readonly geocoding?: GeocodingSettings;
}

/** A rulec pack. Paths count from the folder of the file that holds them. */
export interface PackFile extends PackSettings {
  /** The version of this file's format. */
  readonly version: 1;
  /** By default, the name of its folder. */
  readonly name?: string;
  readonly description?: string;
  /** The pack to build on: a shipped one by name, or a folder. */
  readonly extends?: string;
  /** The `.rules` file. Without it, the rules are those of the pack that this one extends. */
  readonly rules?: string;
  /** Files and folders to add to the default gazetteer. */
  readonly gazetteers?: readonly string[];
}

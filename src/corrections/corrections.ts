/** The user's decisions, as runs apply them. */
import { Fault, type Whereabouts } from '../fault.ts';
import type { Path } from '../formats/yaml.ts';
import type { Verdict } from '../geoparse/geocode/decisions.ts';
import type { EntryCorrection, PlaceCorrection, Ruling } from './schema.ts';

export interface Corrections {
  readonly entries: readonly EntryCorrection[];
  readonly places: readonly PlaceCorrection[];
  readonly whereIs: (path: Path) => Whereabouts;
}

export type Section = 'entries' | 'places';

/** A correction, or a mention in one, whose text the input no longer has. */
export interface Orphan {
  readonly section: Section;
  readonly index: number;
  readonly reason: string;
}

export const NO_CORRECTIONS: Corrections = { entries: [], places: [], whereIs: () => ({}) };

/** An orphan as a message that names its line. */
export function faultOf({ section, index, reason }: Orphan, { whereIs }: Corrections): Fault {
  return new Fault(`kept but not applied: ${reason}`, whereIs([section, index]));
}

export function verdictOf({ verdict, lat = NaN, lon = NaN, radiusKm, record }: Ruling): Verdict {
  if (verdict !== 'pin') return { verdict };
  const unstated = { featureClass: 'P', featureCode: '', country: '', population: 0 } as const;
  return { verdict, lat, lon, radiusKm, record: record && { ...unstated, ...record } };
}

/** The types of `rulec:geo` as TypeScript sees them. `rules/geo.rules` says what each field means. */
import type { Span } from '../document.ts';

/** A name as the text has it, or the entry's own unit of a level. */
export type PlaceReference = string | { readonly level: string };

export interface ClockTime {
  readonly hour: number;
  readonly minute: number;
  readonly half?: string;
}

interface Spatial {
  kind?: string;
  subject?: string;
}

interface Fields {
  within: Spatial & { place: PlaceReference; level: string };
  near: Spatial & { place: PlaceReference };
  offset: Spatial & {
    place: PlaceReference;
    km?: number;
    stepKm?: number;
    azimuth?: number;
    spread?: number;
    reversed?: boolean;
    stream?: string;
  };
  between: Spatial & { places: readonly PlaceReference[] };
  along: Spatial & { place: PlaceReference };
  coordinates: Spatial & { lat: number; lon: number; meridian?: string };
  alias: { name: string };
  fact: { field: string; value: string | number | boolean };
  entry: { number?: number; name?: string };
  see: { name: string };
  scope: { ignore?: boolean };
  toponym: { name: string; kind?: string; qualifier?: string; weight?: number; ambiguous?: boolean };
  passage: { event: string; place?: string; time?: ClockTime; until?: ClockTime };
}

export type ClueType = keyof Fields;

/** The clues that say where a place lies. */
const SPATIAL_TYPES = ['within', 'near', 'offset', 'between', 'along', 'coordinates'] as const;

/** What every clue has besides its own fields. */
interface Provenance extends Span {
  /** The rule that made it, as `file:line`. */
  rule: string;
  /** From the clue itself or the nearest scope round it, as is `subject`. */
  year?: number;
  subject?: string;
}

/** `Clue` is any clue; `Clue<'offset'>` is one of that type. */
export type Clue<T extends ClueType = ClueType> = {
  [K in T]: Readonly<{ type: K } & Fields[K] & Provenance>;
}[T];

export type SpatialClue = Clue<(typeof SPATIAL_TYPES)[number]>;

export function isSpatial(clue: { readonly type: ClueType }): clue is SpatialClue {
  return SPATIAL_TYPES.some((type) => type === clue.type);
}

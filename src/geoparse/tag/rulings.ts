import { fold } from '../../gazetteer/names/fold.ts';
import type { TaggingSettings } from './settings.ts';

/** A user's word on a name, which overrules all other evidence. */
export interface NameRuling {
  readonly name: string;
  readonly verdict: 'place' | 'not-a-place';
  /** The place that it is a spelling of. Names with different places are never grouped. */
  readonly place?: string;
  /** Where the text gives the name to a ship or a person too, it is a place only in context. */
  readonly mayBeShared?: boolean;
}

/** By folded name. */
export type Rulings = ReadonlyMap<string, NameRuling>;

/** The user's rulings override the pack's, and later ones earlier ones. */
export function rulingsOf({ accept = [], reject = [] }: TaggingSettings, users: readonly NameRuling[]): Rulings {
  const all: NameRuling[] = [
    ...accept.map((name) => ({ name, verdict: 'place' as const })),
    ...reject.map((name) => ({ name, verdict: 'not-a-place' as const })),
    ...users,
  ];
  return new Map(all.map((ruling) => [fold(ruling.name), ruling]));
}

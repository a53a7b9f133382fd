/**
 * Geotagging. Rules propose names, the whole corpus and the gazetteer decide which are places, a second pass finds
 * those everywhere, and their spellings are grouped.
 */
import type { Fault } from '../../fault.ts';
import type { Gazetteer } from '../../gazetteer/index.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import { mapCounted, type OnProgress } from '../../gazetteer/progress.ts';
import type { Pack } from '../../packs/index.ts';
import type { Document } from '../../runtime/document.ts';
import type { TaggedDocument } from '../geocode/tagged.ts';
import { survey } from './evidence.ts';
import { groupMentions } from './groups.ts';
import { mentionsIn } from './mentions.ts';
import { read } from './reading.ts';
import { lookUpIn, soundsLikeTown } from './renown.ts';
import { type NameRuling, rulingsOf } from './rulings.ts';
import type { Sources } from './sources.ts';
import { judge } from './verdicts.ts';

export interface TagOptions {
  /** The user's accepted and rejected names. */
  readonly names?: readonly NameRuling[];
  /** Takes the fault of a document that passes its budget, which then has no mentions. By default it is thrown. */
  readonly onFault?: (fault: Fault) => void;
  readonly onProgress?: OnProgress;
}

export function tag(
  documents: readonly Document[],
  pack: Pack,
  gazetteer: Gazetteer,
  { names = [], onFault, onProgress }: TagOptions = {},
): TaggedDocument[] {
  const { tagging = {} } = pack;
  const rulings = rulingsOf(tagging, names);
  const search = gazetteer.names(pack.names);
  const spellings = [undefined, ...(tagging.spellings ?? [])];
  const keysOf = (name: string): string[] => spellings.map((spelling) => search.key(name, spelling));
  const stops = new Set(pack.geocoding?.route?.stops.map((stop) => fold(typeof stop === 'string' ? stop : stop.name)));
  const kinds = new Map(Object.entries(pack.geocoding?.kinds ?? {}));
  const sources: Sources = {
    keysOf,
    lookUp: lookUpIn(search),
    soundsLikeTown: (name) => soundsLikeTown(name, search, tagging.spellings ?? []),
    rulings,
    stops,
    kinds,
  };

  const readings = mapCounted(documents, 'Finding mentions', onProgress, (document) =>
    read(document, pack.matcher, onFault),
  );
  const surveyed = survey(readings, sources);
  const verdicts = judge(surveyed, sources);
  const mentions = readings.map((reading, i) => mentionsIn(reading, surveyed.occurrences[i], verdicts));
  const placeOf = groupMentions(mentions.flat(), sources);
  return readings.map(({ document, clues }, i) => ({
    document,
    clues,
    mentions: mentions[i].map((mention) => ({ ...mention, place: placeOf(mention) })),
  }));
}

/** What the gazetteer says of a name as it is spelt. */
import { memoize } from '../../base/memoize.ts';
import { type NameSearch, type Place, PRIORITY } from '../../gazetteer/index.ts';
import { fold, wordsOf } from '../../gazetteer/names/fold.ts';

/**
 * - `own`: the user has listed it.
 * - `famous`: a reader would know it out of context, as a country, a sea or a city.
 * - `listed`: some place has this name, as some place has most names.
 */
export type Renown = 'own' | 'famous' | 'listed' | 'unlisted';

export interface Entry {
  readonly renown: Renown;
  /** The likeliest place of this name. */
  readonly place?: Place;
  /** All of them. */
  readonly namesakes: readonly Place[];
}

export type LookUp = (name: string) => Entry;

const FAMOUS_POPULATION = 100_000;
/** Big cities have codes and nicknames of a few letters among their other names. */
const SHORTEST_OTHER_NAME = 5;
/** A shorter name sounds like some town by chance, and so does any name like some smaller one. */
const RESPELT = { shortest: 7, population: 30_000 };

export function lookUpIn(search: NameSearch): LookUp {
  return memoize((name): Entry => {
    const matches = search.search(name, { tier: 'exact' }).filter((match) => addsNoWords(name, match.name));
    const namesakes = matches.map(({ place }) => place);
    const own = matches.find(({ place }) => place.priority >= PRIORITY.own);
    if (own) return { renown: 'own', place: own.place, namesakes };
    const famous = matches.find(
      (match) => isFamous(match.place) && (match.name === match.place.name || name.length >= SHORTEST_OTHER_NAME),
    );
    if (famous) return { renown: 'famous', place: famous.place, namesakes };
    return { renown: matches.length > 0 ? 'listed' : 'unlisted', place: namesakes.at(0), namesakes };
  });
}

/** Whether a name is a large town's under one of these spellings: Fellooja for Fallujah. */
export function soundsLikeTown(name: string, search: NameSearch, spellings: readonly string[]): boolean {
  if (name.length < RESPELT.shortest) return false;
  const soundsAlike = (other: string): boolean =>
    spellings.some((spelling) => search.key(name, spelling) === search.key(other, spelling));
  return search
    .search(name, { spellings })
    .some((match) => match.place.population >= RESPELT.population && soundsAlike(match.name));
}

/** A search passes over a pack's ignored words, but "Amara At" is no name of Amara. */
function addsNoWords(name: string, listed: string): boolean {
  return wordsOf(name).length === 1 || fold(name) === fold(listed);
}

export function isWellKnown(renown: Renown): boolean {
  return renown === 'own' || renown === 'famous';
}

function isFamous({ population, extentKm }: Place): boolean {
  return population >= FAMOUS_POPULATION || extentKm > 0;
}

/** Groups mentions by the place that they mean. */
import { fold } from '../../gazetteer/names/fold.ts';
import type { Place } from '../../gazetteer/index.ts';
import { distanceKm } from '../../runtime/spatial/sphere.ts';
import { Likeness } from './likeness.ts';
import type { Mention } from './mentions.ts';
import { isWellKnown, type LookUp } from './renown.ts';
import type { Sources } from './sources.ts';

interface Group {
  readonly label: string;
  /** The id of the well-known place that it names. Iraq is no spelling of Iran. */
  known?: string;
  isStop: boolean;
  /** Whether the gazetteer has its commonest spelling. Buxton is then no slip for Burton, if it has that too. */
  readonly isListed: boolean;
}

/** A smaller namesake is seldom what a bare name means, if the text has a river or a hill of that name. */
const TOWN = 10_000;

/** Gives the name of a mention's place: its commonest spelling, unless the user has named it. */
export function groupMentions(mentions: readonly Mention[], sources: Sources): (mention: Mention) => string {
  const groups = groupSpellings(mentions, sources);
  const labelOf = ({ name }: Mention): string => groups.get(fold(name))?.label ?? name;
  const namesakes = partNamesakes(mentions, labelOf, sources.lookUp);
  return (mention) =>
    namesakes.get(mention) ??
    (isOfAnotherKind(mention, sources) ? `${labelOf(mention)} (${mention.kind})` : labelOf(mention));
}

/** The river Jordan is not the country, nor the Ware river the town. */
function isOfAnotherKind({ text, name, kind = '' }: Mention, { kinds, lookUp, rulings, stops }: Sources): boolean {
  const classes = kinds.get(kind);
  if (classes === undefined || text === name || stops.has(fold(name)) || rulings.get(fold(name))?.place) return false;
  const { renown, place } = lookUp(name);
  return (
    place !== undefined && (renown === 'famous' || place.population >= TOWN) && !classes.includes(place.featureClass)
  );
}

/** By folded name. Each spelling joins the group of one that the user has placed or of a commoner one, or starts its own. */
function groupSpellings(mentions: readonly Mention[], sources: Sources): Map<string, Group> {
  const { keysOf, lookUp, rulings, stops } = sources;
  const placeRuledFor = (name: string): string | undefined => rulings.get(fold(name))?.place;
  const names = commonestFirst(mentions.map((mention) => mention.name));
  names.sort((a, b) => Number(!placeRuledFor(a)) - Number(!placeRuledFor(b)));

  const likeness = new Likeness<Group>(keysOf);
  const byLabel = new Map<string, Group>();
  const byPlace = new Map<string, Group>();
  const groups = new Map<string, Group>();
  for (const name of names) {
    const { renown, place } = lookUp(name);
    const own: Group = {
      label: placeRuledFor(name) ?? name,
      known: isWellKnown(renown) ? place?.id : undefined,
      isStop: stops.has(fold(name)),
      isListed: renown !== 'unlisted',
    };
    const alike = likeness.like(name).filter(({ item, by }) => by === 'sound' || !(own.isListed && item.isListed));
    const others = placeRuledFor(name) ? [] : [byPlace.get(own.known ?? ''), ...alike.map(({ item }) => item)];
    const group = byLabel.get(fold(own.label)) ?? others.find((other) => other && mayBeOne(own, other)) ?? own;

    group.known ??= own.known;
    group.isStop ||= own.isStop;
    byLabel.set(fold(group.label), group);
    if (own.known && !byPlace.has(own.known)) byPlace.set(own.known, group);
    likeness.add(name, group);
    groups.set(fold(name), group);
  }
  return groups;
}

function mayBeOne(a: Group, b: Group): boolean {
  return !(a.isStop && b.isStop) && (a.known === undefined || b.known === undefined || a.known === b.known);
}

/** One of each set of names that fold alike, on one line. */
function commonestFirst(names: readonly string[]): string[] {
  const tally = new Map<string, { name: string; count: number }>();
  for (const name of names) {
    const entry = tally.get(fold(name)) ?? { name, count: 0 };
    // A heading's capitals are not the name's own.
    if (entry.name === entry.name.toUpperCase()) entry.name = name;
    entry.count++;
    tally.set(fold(name), entry);
  }
  return [...tally.values()].sort((a, b) => b.count - a.count).map(({ name }) => name.normalize().replace(/\s+/g, ' '));
}

/**
 * "Tripoli, Libya" is a place of its own after "Tripoli, Syria", since the two countries lie apart. So is "Paris, Texas"
 * after a bare "Paris", which is taken for the famous one.
 */
function partNamesakes(
  mentions: readonly Mention[],
  labelOf: (mention: Mention) => string,
  lookUp: LookUp,
): Map<Mention, string> {
  const firstMeant = new Map<string, Place>();
  const parted = new Map<Mention, string>();
  for (const mention of mentions) {
    const label = labelOf(mention);
    const { renown, place, namesakes } = lookUp(mention.name);
    const qualifier = mention.qualifier === undefined ? undefined : lookUp(mention.qualifier).place;
    const area = qualifier && isArea(qualifier) ? qualifier : undefined;
    const first = firstMeant.get(label) ?? area ?? (renown === 'famous' ? place : undefined);
    if (first) firstMeant.set(label, first);
    if (!first || !area || overlap(first, area)) continue;
    // "Bombay, Persia" may be a list, unless Persia has a Bombay.
    if (first !== place || namesakes.some((namesake) => overlap(namesake, area))) {
      parted.set(mention, `${label}, ${area.name}`);
    }
  }
  return parted;
}

function isArea({ featureClass }: Place): boolean {
  return featureClass === 'A' || featureClass === 'L';
}

function overlap(a: Place, b: Place): boolean {
  return distanceKm(a, b) <= a.extentKm + b.extentKm;
}

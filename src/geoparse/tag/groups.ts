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
  /** Whether the gazetteer has its commonest spelling. Buxton is then no slip for Burton, if it has that too. */
  readonly isListed: boolean;
}

/** Gives the name of a mention's place: its commonest spelling, unless the user has named it. */
export function groupMentions(mentions: readonly Mention[], sources: Sources): (mention: Mention) => string {
  const groups = groupSpellings(mentions, sources);
  const labelOf = ({ name }: Mention): string => groups.get(fold(name))?.label ?? name;
  const namesakes = partNamesakes(mentions, labelOf, sources.lookUp);
  return (mention) => namesakes.get(mention) ?? labelOf(mention);
}

/** By folded name. Each spelling joins the group of a commoner one, or starts its own. */
function groupSpellings(mentions: readonly Mention[], { keysOf, lookUp, rulings }: Sources): Map<string, Group> {
  const likeness = new Likeness<Group>(keysOf);
  const byIdentity = new Map<string | undefined, Group>();
  const groups = new Map<string, Group>();
  for (const name of commonestFirst(mentions.map((mention) => mention.name))) {
    const { renown, place } = lookUp(name);
    const ruled = rulings.get(fold(name))?.place;
    const known = isWellKnown(renown) ? place?.id : undefined;
    const isListed = renown !== 'unlisted';
    const fits = (group: Group): boolean => (ruled ? group.label === ruled : agree(known, group.known));
    const alike = likeness.like(name).filter(({ item, by }) => by === 'sound' || !(isListed && item.isListed));
    const group = [byIdentity.get(ruled), byIdentity.get(known), ...alike.map(({ item }) => item)].find(
      (each) => each && fits(each),
    ) ?? { label: ruled ?? name, isListed };

    group.known ??= known;
    for (const identity of [group.label, known])
      if (identity && !byIdentity.has(identity)) byIdentity.set(identity, group);
    likeness.add(name, group);
    groups.set(fold(name), group);
  }
  return groups;
}

function agree(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || a === b;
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

/** "Tripoli, Libya" is a place of its own after "Tripoli, Syria", since the two countries lie apart. */
function partNamesakes(
  mentions: readonly Mention[],
  labelOf: (mention: Mention) => string,
  lookUp: LookUp,
): Map<Mention, string> {
  const firstAreas = new Map<string, Place>();
  const parted = new Map<Mention, string>();
  for (const mention of mentions) {
    const area = mention.qualifier === undefined ? undefined : lookUp(mention.qualifier).place;
    if (area?.featureClass !== 'A') continue;
    const label = labelOf(mention);
    const first = firstAreas.get(label) ?? area;
    firstAreas.set(label, first);
    if (distanceKm(first, area) > first.extentKm + area.extentKm) parted.set(mention, `${label}, ${area.name}`);
  }
  return parted;
}

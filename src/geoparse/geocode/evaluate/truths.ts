/** A gold file's places, and the toponyms that they are to be compared with. */
import type { Fault } from '../../../fault.ts';
import { fold } from '../../../gazetteer/names/fold.ts';
import type { Point } from '../../../runtime/spatial/sphere.ts';
import { readAnswers } from '../../locate/evaluate/gold.ts';
import type { PlacedSpan } from '../../tag/measures.ts';
import type { Corpus, Toponym } from '../corpus.ts';

export interface GoldPlace extends Point {
  readonly name: string;
}

/** A gold place, and the toponym that most of its mentions were tagged as, if any was. */
export interface Truth extends GoldPlace {
  readonly toponym?: Toponym;
}

const NAME = ['place', 'name', 'resolved_entity'];

/** A row without coordinates is a place that no one knows, and is left out. A bad row goes to `onFault`. */
export async function readGoldPlaces(
  file: string,
  onFault: (fault: Fault) => void,
  { encoding }: { readonly encoding?: string } = {},
): Promise<GoldPlace[]> {
  const answers = await readAnswers(file, encoding, onFault, NAME);
  return [...answers].flatMap(([name, { point }]) => (point ? { name, ...point } : []));
}

/** A gold place goes by the name of a group of gold mentions, or else by one of the group's spellings. */
export function truthsOf(places: readonly GoldPlace[], mentions: readonly PlacedSpan[], { pages }: Corpus): Truth[] {
  const pagesById = new Map(pages.map((page) => [page.id, page]));
  const groupsBySpelling = new Map<string, string>();
  const votes = new Map<string, Map<Toponym, number>>();
  for (const { document, start, end, place } of mentions) {
    const page = pagesById.get(document);
    const tally = votes.get(fold(place)) ?? new Map<Toponym, number>();
    votes.set(fold(place), tally);
    if (!page) continue;
    groupsBySpelling.set(fold(page.text.slice(start, end)), fold(place));
    const found = page.mentions.find((mention) => mention.start < end && start < mention.end);
    if (found) tally.set(found.toponym, (tally.get(found.toponym) ?? 0) + 1);
  }
  return places.map((place) => {
    const name = fold(place.name);
    const tally = votes.get(name) ?? votes.get(groupsBySpelling.get(name) ?? '') ?? [];
    return { ...place, toponym: [...tally].sort((a, b) => b[1] - a[1]).at(0)?.[0] };
  });
}

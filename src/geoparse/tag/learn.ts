/** Makes a list of accepted and rejected names from a user's annotations. */
import { groupBy, tally } from '../../base/multimap.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import type { TaggedDocument } from '../geocode/tagged.ts';
import type { Annotation } from './annotations.ts';
import type { Anchored } from './gold.ts';
import type { NameRuling } from './rulings.ts';
import { SpanSet } from './span-set.ts';
import { NameFinder, startsLower, Words } from './words.ts';

export interface LearntName extends NameRuling {
  /** How often it was marked so, or for a name that was never marked, wrongly tagged. */
  readonly count: number;
}

export type MarkedName = Pick<Annotation, 'verdict' | 'place'> & { readonly text: string };

/** Punctuation that an annotator's selection caught. */
const LOOSE_ENDS = /^[^\p{L}\p{N}]+|(?<=[\p{L}\p{M}\p{N}])[^\p{L}\p{M}\p{N}]+$/gu;

/** Each name with the verdict that most of its annotations give it, in the order of the alphabet. A tie gives none. */
export function learnNames(annotations: readonly MarkedName[]): LearntName[] {
  const named = annotations.map((each) => ({ ...each, name: each.text.replace(LOOSE_ENDS, '').replace(/\s+/g, ' ') }));
  const learnt = [...groupBy(named, ({ name }) => fold(name))].flatMap(([key, alike]): LearntName[] => {
    const places = alike.filter(({ verdict }) => verdict === 'place');
    const others = alike.length - places.length;
    if (key === '' || places.length === others) return [];
    const name = commonest(alike.map((each) => each.name)) ?? key;
    return places.length > others
      ? [{ name, verdict: 'place', place: commonest(places.flatMap(({ place }) => place ?? [])), count: places.length }]
      : [{ name, verdict: 'not-a-place', count: others }];
  });
  const { compare } = new Intl.Collator('en');
  return learnt.sort((a, b) => compare(a.name, b.name));
}

/**
 * Learns from what was left unmarked too, in the documents that have annotations. A name that the tagger finds and no
 * annotation touches is rejected, and one that is mostly left unmarked is not accepted.
 */
export function learnNamesInTexts(annotations: readonly Anchored[], tagged: readonly TaggedDocument[]): LearntName[] {
  const byDocument = groupBy(annotations, ({ address }) => address.document);
  const pages = tagged.flatMap(({ document, mentions }) => {
    const marks = byDocument.get(document.id)?.map(({ address }) => address);
    return marks ? { text: document.text, mentions, marked: new SpanSet(marks) } : [];
  });

  const mentions = pages.flatMap((page) =>
    page.mentions.map((each) => ({ ...each, isMarked: page.marked.overlaps(each) })),
  );
  const confirmed = new Set(
    [...mentions.filter((each) => each.isMarked).map((each) => each.name), ...annotations.map((each) => each.text)].map(
      fold,
    ),
  );
  const mistakes = mentions
    .filter(({ name }) => !confirmed.has(fold(name)))
    .map(({ name }) => ({ text: name, verdict: 'not-a-place' as const }));
  const learnt = learnNames([...annotations, ...mistakes]);

  const finder = new NameFinder(learnt.map(({ name }) => name));
  const passedOver = groupBy(
    pages.flatMap(({ text, marked }) => finder.find(new Words(text)).filter((found) => !marked.overlaps(found))),
    ({ key }) => key,
  );
  return learnt.filter(({ name, verdict, count }) => {
    const unmarked = passedOver.get(fold(name))?.filter(({ isLower }) => !isLower || startsLower(name)) ?? [];
    return verdict === 'not-a-place' || count >= unmarked.length;
  });
}

function commonest(values: readonly string[]): string | undefined {
  return tally(values).at(0)?.[0];
}

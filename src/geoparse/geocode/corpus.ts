/** A tagged text as the geocoder sees it: pages of mentions, each of one toponym, with the user's decisions applied. */
import { tally } from '../../base/multimap.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import type { Span } from '../../runtime/document.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import { firstEndingAfter } from '../tag/span-set.ts';
import type { TaggedDocument, TaggedMention } from './tagged.ts';
import { decisionFinder, type PlaceDecision } from './decisions.ts';
import { daysOf } from './itinerary/calendar.ts';
import type { IdSettings } from './settings.ts';

export interface Corpus {
  /** In input order. */
  readonly pages: readonly Page[];
  /** The same, in the order of writing. */
  readonly diary: readonly Page[];
  /** In order of first mention. */
  readonly toponyms: readonly Toponym[];
}

export interface Page {
  readonly id: string;
  readonly text: string;
  readonly day: number;
  readonly mentions: Mention[];
  readonly passages: readonly Clue<'passage'>[];
}

export interface Mention extends TaggedMention {
  readonly page: Page;
  /** Its place in the page's `mentions`. */
  readonly number: number;
  readonly toponym: Toponym;
  /** The clue that uses it as an anchor. */
  offset?: Clue<'offset'> | Clue<'near'>;
}

/** One place, before it is known where it is. */
export interface Toponym {
  readonly name: string;
  readonly mentions: Mention[];
  readonly decision?: PlaceDecision;
}

export function readCorpus(
  tagged: readonly TaggedDocument[],
  decisions: readonly PlaceDecision[],
  ids?: IdSettings,
): Corpus {
  const days = daysOf(
    tagged.map(({ document }) => document.id),
    ids,
  );
  const decisionOn = decisionFinder(decisions, tagged);
  const register = new Register();
  const pages = tagged.map(({ document: { id, text }, mentions, clues }, i) => {
    const page: Page = {
      id,
      text,
      day: days[i],
      mentions: [],
      passages: clues.filter((clue) => clue.type === 'passage'),
    };
    for (const found of mentions) {
      const { decision, apart } = decisionOn(id, found);
      if (decision?.verdict === 'not-a-place') continue;
      const toponym = register.toponymOf(found.place, decision, apart);
      const mention = { ...found, page, number: page.mentions.length, toponym };
      page.mentions.push(mention);
      toponym.mentions.push(mention);
    }
    for (const clue of clues) {
      if (clue.type !== 'offset' && clue.type !== 'near') continue;
      const anchor = anchorOf(clue, page);
      if (anchor) anchor.offset = clue;
    }
    return page;
  });
  return { pages, diary: pages.toSorted((a, b) => a.day - b.day), toponyms: register.toponyms };
}

/** Makes one toponym of the mentions in a group that the same decision reaches. */
class Register {
  readonly toponyms: Toponym[] = [];
  readonly #groups = new Map<string, Toponym[]>();

  toponymOf(group: string, decision: PlaceDecision | undefined, apart: boolean): Toponym {
    const parts = this.#groups.get(group) ?? [];
    this.#groups.set(group, parts);
    let toponym = parts.find((part) => part.decision === decision);
    if (!toponym) {
      const plain = !apart && !parts.some((part) => part.name === group);
      const number = parts.filter((part) => part.name !== group).length + 2;
      toponym = { name: plain ? group : `${group} (${number})`, mentions: [], decision };
      parts.push(toponym);
      this.toponyms.push(toponym);
    }
    return toponym;
  }
}

/** The mention inside a clue that its `place` names. */
export function anchorOf(clue: Span & { readonly place?: unknown }, page: Page): Mention | undefined {
  if (typeof clue.place !== 'string') return undefined;
  const name = fold(clue.place);
  const { mentions } = page;
  for (let at = firstEndingAfter(clue.start, mentions); at < mentions.length && mentions[at].start < clue.end; at++) {
    if (isCalled(mentions[at], name)) return mentions[at];
  }
  return undefined;
}

/** The X of "X above Y", given Y. */
export function subjectOf({ page, number, offset, toponym }: Mention): Mention | undefined {
  const before = number > 0 ? page.mentions[number - 1] : undefined;
  return before && before.toponym !== toponym && isCalled(before, fold(offset?.subject ?? '')) ? before : undefined;
}

/** Whether a folded name is the mention's, with or without its generic term. */
export function isCalled(mention: TaggedMention, name: string): boolean {
  return fold(mention.text) === name || fold(mention.name) === name;
}

/** The distinct values that a toponym's mentions have, the commonest first. */
export function commonest(toponym: Toponym, valueOf: (mention: Mention) => string | undefined): string[] {
  return tally(toponym.mentions.flatMap((mention) => valueOf(mention) || [])).map(([value]) => value);
}

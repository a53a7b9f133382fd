/** What the text round a toponym says of where it is. */
import { fold } from '../../../gazetteer/names/fold.ts';
import { destination, distanceKm, type Point } from '../../../runtime/spatial/sphere.ts';
import { isCalled, type Mention, subjectOf, type Toponym } from '../corpus.ts';
import { OFFSET_ERROR } from '../itinerary/estimate.ts';

/** A place that is settled enough to tell of others. */
export interface Anchor extends Area {
  /** Its size, and the doubt about it. */
  readonly radiusKm: number;
}

interface Area extends Point {
  readonly extentKm: number;
}

/** A reason to look near an anchor. It adds `odds` there, and half as much `scaleKm` beyond the anchor's edge. */
export interface Hint extends Area {
  readonly odds: number;
  readonly scaleKm: number;
}

/** A hint that the text states outright, which can place a toponym by itself. */
export interface Relation extends Hint, Anchor {
  readonly reason: string;
}

export type Anchors = ReadonlyMap<Toponym, Anchor>;

/** A place named beside another is often in its outskirts, and else in its region. */
const NEIGHBOURHOODS = [
  { odds: 600, scaleKm: 10 },
  { odds: 30, scaleKm: 100 },
];
/** Where a passage is set shows in so many mentions on each side. */
const SETTING = { reach: 5, scaleKm: 200 };
const QUALIFIER = { odds: 3000, scaleKm: 30 };
const OFFSET = { odds: 3000, scaleKm: 8 };
/** Points are rounded to about a metre. */
const SAME_POINT_KM = 0.01;
/** The first so many mentions of a place say all that its neighbours can. */
const MOST_MENTIONS = 12;
/** A place that is this much of a region says nothing of where its neighbours in the text are. */
const WIDEST_NEIGHBOUR_KM = 150;

/** A hint says nothing for the anchor's own record: two names side by side are not one place. */
export function oddsNear(point: Point, hints: readonly Hint[]): number {
  let sum = 0;
  for (const hint of hints) {
    const km = distanceKm(point, hint);
    if (km > SAME_POINT_KM) sum += hint.odds / (1 + (Math.max(0, km - hint.extentKm) / hint.scaleKm) ** 2);
  }
  return sum;
}

/** Places named one after another tend to lie near one another. */
export function neighbourHints(neighbours: readonly Toponym[], anchors: Anchors): Hint[] {
  return [...new Set(neighbours)].flatMap((neighbour) => {
    const anchor = anchors.get(neighbour);
    if (!anchor || anchor.extentKm > WIDEST_NEIGHBOUR_KM) return [];
    const share = neighbours.filter((other) => other === neighbour).length / neighbours.length;
    return NEIGHBOURHOODS.map(({ odds, scaleKm }) => ({ ...anchor, odds: odds * share, scaleKm }));
  });
}

/** Hints whose odds add up to the share of these toponyms that lie in a point's region. */
export function settingHints(around: readonly Toponym[], anchors: Anchors): Hint[] {
  const settled = around.flatMap((toponym) => anchors.get(toponym) ?? []);
  return settled.map(({ lat, lon, extentKm }) => ({
    lat,
    lon,
    extentKm,
    odds: 1 / settled.length,
    scaleKm: SETTING.scaleKm,
  }));
}

/** The toponyms of the passages in which this one is mentioned, each once. */
export function settingOf(toponym: Toponym): Toponym[] {
  const around = toponym.mentions.slice(0, MOST_MENTIONS).flatMap((mention) => mentionsBeside(mention, SETTING.reach));
  return [...new Set(around.map((mention) => mention.toponym))].filter((other) => other !== toponym);
}

/** The toponyms mentioned just before and just after this one, once for each time. */
export function neighboursOf(toponym: Toponym): Toponym[] {
  const beside = toponym.mentions.slice(0, MOST_MENTIONS).flatMap((mention) => mentionsBeside(mention));
  return beside.map((mention) => mention.toponym).filter((other) => other !== toponym);
}

/** Those that stand in a list with it, with no word between. */
export function listedWith(toponym: Toponym): Toponym[] {
  const beside = toponym.mentions.slice(0, MOST_MENTIONS).flatMap((mention) =>
    mentionsBeside(mention).filter((other) => {
      const between = mention.page.text.slice(Math.min(mention.end, other.end), Math.max(mention.start, other.start));
      return /^\s*[,&]\s*&?\s*$/.test(between);
    }),
  );
  return beside.map((mention) => mention.toponym);
}

function mentionsBeside({ page, number }: Mention, reach = 1): Mention[] {
  return page.mentions
    .slice(Math.max(0, number - reach), number + reach + 1)
    .filter((other) => other.number !== number);
}

/** A statement of where a toponym lies from another, which is of use once that one is placed. */
export interface Tie {
  readonly other: Toponym;
  readonly relate: (anchor: Anchor) => Relation;
}

/** "X, Y", and "X above Y" or "X, ten miles south of Y" from either side. */
export function tiesOf(toponym: Toponym): Tie[] {
  const ties: Tie[] = [];
  for (const mention of toponym.mentions) {
    for (const other of mentionsBeside(mention)) {
      const relate = other.toponym === toponym ? undefined : relationBetween(mention, other);
      if (relate) ties.push({ other: other.toponym, relate });
    }
  }
  return ties;
}

export function relationsOf(ties: readonly Tie[], anchors: Anchors): Relation[] {
  const relations = ties.flatMap(({ other, relate }) => {
    const anchor = anchors.get(other);
    return anchor ? relate(anchor) : [];
  });
  return relations.slice(0, MOST_MENTIONS);
}

function relationBetween(mention: Mention, other: Mention): Tie['relate'] | undefined {
  const subject = mention.start < other.start ? mention : other;
  const reference = subject === mention ? other : mention;
  const reason = `"${mention.page.text.slice(subject.start, reference.end)}"`;
  if (mention.qualifier && isCalled(other, fold(mention.qualifier))) {
    return (anchor) => ({ ...anchor, ...QUALIFIER, reason });
  }

  const { offset } = reference;
  if (!offset || subjectOf(reference) !== subject) return undefined;
  const { km = 0, azimuth } = offset.type === 'offset' ? offset : {};
  if (azimuth === undefined) return (anchor) => ({ ...widened(anchor, km), ...OFFSET, reason });
  const scaleKm = km > 0 ? (OFFSET_ERROR * km) / 2 : OFFSET.scaleKm;
  return (anchor) => {
    const point = destination(anchor, subject === mention ? azimuth : azimuth + 180, km || OFFSET.scaleKm);
    return { ...widened(anchor, OFFSET_ERROR * km), ...point, ...OFFSET, scaleKm, reason };
  };
}

function widened(anchor: Anchor, km: number): Anchor {
  return { ...anchor, extentKm: anchor.extentKm + km, radiusKm: anchor.radiusKm + km };
}

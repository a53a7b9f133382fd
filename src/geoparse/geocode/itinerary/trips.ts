/** Cuts a diary's passages into trips. */
import type { Clue } from '../../../runtime/spatial/clues.ts';
import type { Stop } from '../belief/stops.ts';
import { anchorOf, type Mention, type Page, type Toponym } from '../corpus.ts';
import { type Entry, readClock, type Reading } from './clock.ts';
import { findHeadings } from './turns.ts';

export interface Step {
  readonly mention: Mention;
  readonly event: string;
  /** Whether the text says when. An untimed passage is as often another traveller's. */
  readonly timed: boolean;
  /** Absent if the trip tells no time at all. */
  readonly reading?: Reading;
}

export interface Journey {
  /** 1 in the order of the pack's stops, -1 against it, 0 if it passes fewer than two. */
  readonly direction: number;
  readonly steps: readonly Step[];
}

interface Passage extends Entry {
  readonly mention?: Mention;
}

/** After more days than this without a passage, the next one belongs to another trip. */
const LONGEST_PAUSE_DAYS = 1;
/** After more days than this, the writer may be anywhere. */
const LONGEST_STAY_DAYS = 30;
const MOST_WHEREABOUTS = 12;

export function findJourneys(pages: readonly Page[], stops: readonly Stop[]): Journey[] {
  const stopNumbers = new Map(stops.flatMap(({ toponym }, number) => (toponym ? [[toponym, number]] : [])));
  const passages = pages.flatMap((page) => page.passages.map((clue) => passageOf(clue, page)));
  return splitAtPauses(passages)
    .flatMap((run) => splitAtTurns(run, stopNumbers))
    .map((trip) => ({ direction: trip.direction, steps: stepsOf(trip.passages) }))
    .filter(({ steps }) => steps.length > 1);
}

/** For each toponym, where the writer last told of being at a known time, at each of its first mentions. */
export function whereaboutsIn(pages: readonly Page[], journeys: readonly Journey[]): Map<Toponym, Toponym[]> {
  const timed = new Set(journeys.flatMap(({ steps }) => steps.flatMap((step) => (step.timed ? step.mention : []))));
  const whereabouts = new Map<Toponym, Toponym[]>();
  let last: Mention | undefined;
  for (const mention of pages.flatMap((page) => page.mentions)) {
    const places = whereabouts.get(mention.toponym) ?? [];
    const isRecent = last && mention.page.day - last.page.day <= LONGEST_STAY_DAYS;
    if (last && isRecent && last.toponym !== mention.toponym && places.length < MOST_WHEREABOUTS) {
      places.push(last.toponym);
    }
    whereabouts.set(mention.toponym, places);
    if (timed.has(mention)) last = mention;
  }
  return whereabouts;
}

function passageOf(clue: Clue<'passage'>, page: Page): Passage {
  return { day: page.day, event: clue.event, time: clue.time, until: clue.until, mention: anchorOf(clue, page) };
}

function splitAtPauses(passages: readonly Passage[]): Passage[][] {
  const runs: Passage[][] = [];
  passages.forEach((passage, i) => {
    const days = i > 0 ? passage.day - passages[i - 1].day : Infinity;
    if (passage.event === 'start' || days > LONGEST_PAUSE_DAYS) runs.push([]);
    runs[runs.length - 1].push(passage);
  });
  return runs;
}

function stepsOf(passages: readonly Passage[]): Step[] {
  const readings = readClock(passages);
  return passages.flatMap(({ mention, event, time }, i) =>
    mention ? { mention, event, timed: time !== undefined || event === 'start', reading: readings[i] } : [],
  );
}

/** Where the order of the stops turns, one trip ends and the next begins. A stop that is out of order is left out. */
function splitAtTurns(
  passages: readonly Passage[],
  stopNumbers: ReadonlyMap<Toponym, number>,
): { direction: number; passages: readonly Passage[] }[] {
  const visits = passages.flatMap(({ mention }, at) => {
    const stop = mention && stopNumbers.get(mention.toponym);
    return stop === undefined ? [] : { at, stop };
  });
  const headings = findHeadings(visits.map(({ stop }) => stop));
  if (headings.length === 0) return [{ direction: 0, passages }];

  const strays = new Set(visits.map(({ at }) => passages[at]));
  for (const visit of headings.flatMap(({ kept }) => kept)) strays.delete(passages[visits[visit].at]);
  const turns = headings.slice(1).map(({ kept }) => visits[kept[0]].at);
  return headings.map(({ direction }, i) => ({
    direction,
    passages: passages.slice(turns[i - 1] ?? 0, (turns[i] ?? Infinity) + 1).filter((each) => !strays.has(each)),
  }));
}

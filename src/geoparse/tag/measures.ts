/** How well mentions were found and grouped: Zhou, Cole and Chen's section 3.5.1 and appendix C. */
import { munkres } from 'munkres';
import { share, sum } from '../../base/statistics.ts';
import type { Span } from '../../runtime/document.ts';

export interface PlacedSpan extends Span {
  readonly document: string;
  /** The name of its group. */
  readonly place: string;
}

export interface Scores {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export interface TaggingMeasures {
  /** A span is right only if both its ends are. */
  readonly spans: Scores;
  /** #T: the mentions found. */
  readonly mentions: number;
  /** #U: the groups that they make. */
  readonly places: number;
  /** Vilain et al. 1995. */
  readonly muc: Scores;
  /** Bagga and Baldwin 1998. */
  readonly bCubed: Scores;
  /** Luo 2005, by entities. */
  readonly ceaf: Scores;
  /** Moosavi and Strube 2016. */
  readonly lea: Scores;
}

/** The mentions of one place in the gold or in the output, and how many it shares with each group of the other. */
interface Group {
  size: number;
  readonly shared: Map<Group, number>;
}

/** What a group earns, and could at most. Summed over the gold's groups it is recall, and over the output's precision. */
type Measure = (group: Group) => readonly [earned: number, possible: number];

const links = (size: number): number => (size * (size - 1)) / 2;
const overShared = ({ shared }: Group, term: (count: number, other: Group) => number): number =>
  sum([...shared].map(([other, count]) => term(count, other)));

const SPANS: Measure = (group) => [overShared(group, (count) => count), group.size];
const MUC: Measure = (group) => [overShared(group, (count) => count - 1), group.size - 1];
const B_CUBED: Measure = (group) => [overShared(group, (count) => count ** 2) / group.size, group.size];
/** A lone mention has one link, to itself, which is kept only if it is alone on the other side too. */
const LEA: Measure = (group) => [
  group.size === 1
    ? overShared(group, (_, other) => Number(other.size === 1))
    : (group.size * overShared(group, links)) / links(group.size),
  group.size,
];

export function measureTagging(gold: readonly PlacedSpan[], found: readonly PlacedSpan[]): TaggingMeasures {
  const [goldBySpan, foundBySpan] = [gold, found].map(groupsBySpan);
  for (const [span, key] of goldBySpan) {
    const response = foundBySpan.get(span);
    if (!response) continue;
    const count = (key.shared.get(response) ?? 0) + 1;
    key.shared.set(response, count);
    response.shared.set(key, count);
  }
  const [keys, responses] = [goldBySpan, foundBySpan].map((groups) => [...new Set(groups.values())]);
  const by = (measure: Measure): Scores => scores(shareEarned(responses, measure), shareEarned(keys, measure));
  const aligned = sum(entangled(keys).map(bestAlignment));
  return {
    spans: by(SPANS),
    mentions: foundBySpan.size,
    places: responses.length,
    muc: by(MUC),
    bCubed: by(B_CUBED),
    ceaf: scores(share(aligned, responses.length), share(aligned, keys.length)),
    lea: by(LEA),
  };
}

/** A span that is given twice counts once. */
function groupsBySpan(spans: readonly PlacedSpan[]): Map<string, Group> {
  const places = new Map(spans.map(({ document, start, end, place }) => [`${start} ${end} ${document}`, place]));
  const groups = new Map<string, Group>();
  return new Map(
    [...places].map(([span, place]) => {
      const group = groups.get(place) ?? { size: 0, shared: new Map() };
      groups.set(place, group);
      group.size++;
      return [span, group];
    }),
  );
}

/** The sets of keys that compete for the same responses. Aligning takes cubic time, and these sets are small. */
function entangled(keys: readonly Group[]): Group[][] {
  const left = new Set(keys.filter(({ shared }) => shared.size > 0));
  const sets = [];
  for (const first of left) {
    const set = [first];
    left.delete(first);
    for (const key of set) {
      for (const response of key.shared.keys()) {
        for (const rival of response.shared.keys()) if (left.delete(rival)) set.push(rival);
      }
    }
    sets.push(set);
  }
  return sets;
}

/** The greatest sum of Dice coefficients when each key is paired with a response of its own. */
function bestAlignment(keys: readonly Group[]): number {
  const responses = [...new Set(keys.flatMap(({ shared }) => [...shared.keys()]))];
  const costs = keys.map((key) =>
    responses.map((response) => (-2 * (key.shared.get(response) ?? 0)) / (key.size + response.size)),
  );
  return -sum(munkres(costs).map(([row, column]) => costs[row][column]));
}

function shareEarned(groups: readonly Group[], measure: Measure): number {
  const marks = groups.map(measure);
  return share(sum(marks.map(([earned]) => earned)), sum(marks.map(([, possible]) => possible)));
}

function scores(precision: number, recall: number): Scores {
  return { precision, recall, f1: share(2 * precision * recall, precision + recall) };
}

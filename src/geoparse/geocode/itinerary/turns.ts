/** Finds where a traveller turns, though some of the stops that the text gives are another traveller's. */

/** A run of visits in one direction. `kept` are their places in the list. */
export interface Heading {
  /** 1 if the stops' numbers rise, -1 if they fall, 0 if there is only one stop. */
  readonly direction: number;
  readonly kept: number[];
}

/** The cheapest way to explain the visits up to one, heading in a direction there. */
interface Path {
  readonly at: number;
  readonly direction: number;
  readonly cost: number;
  readonly before?: Path;
}

/** In stray visits: one stop out of order is a stray, and two in a row may be a turn. */
const TURN_COST = 1.5;
const MOST_STRAYS_IN_A_ROW = 6;

/** Takes the number of the stop at each visit. The visit at which one run ends is the first of the next. */
export function findHeadings(stops: readonly number[]): Heading[] {
  const paths: Path[][] = [];
  for (const [at, stop] of stops.entries()) {
    const recent = paths.slice(-MOST_STRAYS_IN_A_ROW - 1).flat();
    const heading = (direction: number): Path => {
      const onward = recent.filter((before) => direction * (stop - stops[before.at]) >= 0);
      const costOf = (before: Path): number =>
        before.cost + (at - before.at - 1) + (before.direction === direction ? 0 : TURN_COST);
      const choices = onward.map((before) => ({ at, direction, cost: costOf(before), before }));
      return cheapest([...choices, { at, direction, cost: at }], (path) => path.cost);
    };
    paths.push([heading(1), heading(-1)]);
  }
  if (stops.length === 0) return [];

  const visits: Path[] = [];
  const last = cheapest(paths.flat(), ({ cost, at }) => cost - at);
  for (let path: Path | undefined = last; path; path = path.before) visits.push(path);
  const headings: Heading[] = [];
  for (const { at, direction, before } of visits.reverse()) {
    if (before?.direction !== direction) headings.push({ direction, kept: before ? [before.at] : [] });
    headings[headings.length - 1].kept.push(at);
  }
  return headings.map(({ direction, kept }) => ({
    direction: kept.every((at) => stops[at] === stops[kept[0]]) ? 0 : direction,
    kept,
  }));
}

function cheapest(paths: readonly Path[], costOf: (path: Path) => number): Path {
  return paths.reduce((best, path) => (costOf(path) < costOf(best) ? path : best));
}

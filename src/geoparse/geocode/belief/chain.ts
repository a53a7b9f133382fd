/** Picks among the namesakes of a route's stops all at once: taken one by one, Windsor and London settle in Ontario. */
import type { Point } from '../../../runtime/spatial/sphere.ts';
import { oddsNear } from './hints.ts';

/** Where a stop may be, and the odds of that by its name alone. */
export interface Option {
  readonly point: Point;
  readonly odds: number;
}

/** The end of a chain of options, and the logarithm of the whole chain's odds. */
interface Link {
  readonly stop: number;
  readonly point: Point;
  readonly score: number;
  readonly before?: Link;
}

const FAR_STOP_ODDS = 0.03;
export const ADJACENT_STOP = { odds: 100, scaleKm: 60, extentKm: 0 };

/** One option or none for each stop, so that the product of their odds and their nearness is greatest (Viterbi). */
export function likeliestChain(options: readonly (readonly Option[])[]): (Point | undefined)[] {
  const links: Link[] = [];
  for (const [stop, own] of options.entries()) {
    const ends = own.map(({ point, odds }) => {
      const scoreAfter = (before: Link): number => before.score + Math.log(odds * oddsBeside(point, [before.point]));
      return links
        .map((before): Link => ({ stop, point, score: scoreAfter(before), before }))
        .reduce(likelier, { stop, point, score: Math.log(odds) });
    });
    links.push(...ends);
  }
  const chain = options.map((): Point | undefined => undefined);
  const last = links.length > 0 ? links.reduce(likelier) : undefined;
  for (let link = last; link; link = link.before) chain[link.stop] = link.point;
  return chain;
}

/** How well a point suits a stop that is next to these. */
export function oddsBeside(point: Point, stops: readonly Point[]): number {
  return (
    FAR_STOP_ODDS +
    oddsNear(
      point,
      stops.map(({ lat, lon }) => ({ lat, lon, ...ADJACENT_STOP })),
    )
  );
}

function likelier(a: Link, b: Link): Link {
  return b.score > a.score ? b : a;
}

/** Maps cut a river into many features. This joins them again, and keeps apart two rivers of one name. */
import { groupBy } from '../../base/multimap.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';
import { cellOf, cellsCovering } from '../store/cells.ts';
import type { Attributes } from './attributes.ts';

export interface Course {
  readonly attributes: Attributes;
  readonly lines: readonly (readonly Point[])[];
}

/** Maps leave gaps at a river's lakes. */
const WIDEST_GAP_KM = 30;

/** A joined course has the attributes of its first piece. */
export function joinCourses(pieces: readonly Course[]): Course[] {
  return [...groupBy(pieces, ({ attributes }) => attributes.name).values()]
    .flatMap(connectedGroups)
    .map((group) => ({ attributes: group[0].attributes, lines: group.flatMap(({ lines }) => lines) }));
}

/** Two pieces are connected if they touch one cell, or if one ends near the other. Found by union-find. */
function connectedGroups(pieces: readonly Course[]): Course[][] {
  if (pieces.length === 1) return [[...pieces]];
  const parents = pieces.map((_, number) => number);
  const rootOf = (number: number): number => {
    while (parents[number] !== number) number = parents[number] = parents[parents[number]];
    return number;
  };
  const occupants = new Map<number, number>();
  const connect = (number: number, cell: number): void => {
    parents[rootOf(number)] = rootOf(occupants.get(cell) ?? number);
  };

  pieces.forEach(({ lines }, number) => {
    for (const cell of lines.flat().map(({ lat, lon }) => cellOf(lat, lon))) {
      connect(number, cell);
      occupants.set(cell, number);
    }
  });
  pieces.forEach(({ lines }, number) => {
    const ends = lines.flatMap((line) => [line[0], line[line.length - 1]]);
    for (const [from, to] of ends.flatMap((end) => cellsCovering({ ...end, radiusKm: WIDEST_GAP_KM }))) {
      for (let cell = from; cell < to; cell++) connect(number, cell);
    }
  });
  return Array.from(groupBy(pieces.keys(), rootOf).values(), (group) => group.map((number) => pieces[number]));
}

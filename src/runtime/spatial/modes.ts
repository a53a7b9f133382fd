/** Reads answers off a posterior: its peaks, and the circles that hold its probability. */
import { type Vector, vectorOf } from './kernels.ts';
import type { Cell, Posterior } from './posterior.ts';
import { EARTH_RADIUS_KM, type Point, RADIANS } from './sphere.ts';

export interface Mode extends Point {
  readonly probability: number;
}

/** Cells with less than this share of the heaviest one's mass are in no mode. */
const LEAST_SHARE = 1 / 30;
/** Two peaks are one mode unless the density between them falls below this share of the lower. */
const SADDLE = 0.3;
const MEDIAN_STEPS = 6;
const SHORTEST_KM = 0.05;
const RADIUS_TOLERANCE = 0.01;

/** The most probable first. */
export function modesOf({ cells, mass }: Posterior): Mode[] {
  const least = LEAST_SHARE * cells.reduce((most, cell) => Math.max(most, cell.mass), 0);
  const weighty = cells.filter((cell) => cell.mass >= least).sort((a, b) => b.density - a.density);
  return hillsOf(weighty)
    .map((hill) => ({ ...medianOf(hill), probability: hill.reduce((sum, cell) => sum + cell.mass, 0) / mass }))
    .sort((a, b) => b.probability - a.probability);
}

/** Floods the cells from the densest down. Each hill starts with its peak. */
function hillsOf(cells: readonly Cell[]): Cell[][] {
  const uphill: number[] = [];
  const peakOf = (at: number): number => (uphill[at] === at ? at : (uphill[at] = peakOf(uphill[at])));
  cells.forEach((cell, at) => {
    uphill.push(at);
    for (let higher = 0; higher < at; higher++) {
      if (squareKm(cell, cells[higher]) > (0.75 * (cell.km + cells[higher].km)) ** 2) continue;
      const [own, other] = [peakOf(at), peakOf(higher)];
      const lower = Math.max(own, other);
      if (cell.density >= SADDLE * cells[lower].density) uphill[lower] = Math.min(own, other);
    }
  });
  const hills: Cell[][] = [];
  cells.forEach((cell, at) => (hills[peakOf(at)] ??= []).push(cell));
  return Object.values(hills);
}

/** The point with the least expected error, by Weiszfeld's iteration from the mean. That of a whole ring is its anchor. */
function medianOf(hill: readonly Cell[]): Point {
  let centre: Vector | undefined;
  for (let step = 0; step <= MEDIAN_STEPS; step++) {
    let [x, y, z] = [0, 0, 0];
    for (const cell of hill) {
      const weight = centre ? cell.mass / Math.sqrt(squareKm(centre, cell) + (cell.km * cell.km) / 6) : cell.mass;
      x += weight * cell.x;
      y += weight * cell.y;
      z += weight * cell.z;
    }
    const scale = EARTH_RADIUS_KM / Math.sqrt(x * x + y * y + z * z);
    centre = { x: x * scale, y: y * scale, z: z * scale };
  }
  const { x, y, z } = centre ?? hill[0];
  return { lat: Math.atan2(z, Math.hypot(x, y)) / RADIANS, lon: Math.atan2(y, x) / RADIANS };
}

/** The radius of the circle round `centre` that holds this share of the masses. */
export function radiusHolding(share: number, centre: Point, masses: readonly (Vector & { mass: number })[]): number {
  const from = vectorOf(centre);
  const squares = masses.map((each) => squareKm(from, each));
  const allowed = (1 - share) * masses.reduce((sum, { mass }) => sum + mass, 0);
  // Bisects on the logarithm of the chord, which costs less than sorting.
  let [low, high] = [Math.log(SHORTEST_KM), Math.log(2 * EARTH_RADIUS_KM)];
  while (high - low > RADIUS_TOLERANCE) {
    const square = Math.exp(low + high);
    let outside = 0;
    for (let at = 0; at < squares.length; at++) if (squares[at] > square) outside += masses[at].mass;
    if (outside > allowed) low = (low + high) / 2;
    else high = (low + high) / 2;
  }
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.exp(high) / (2 * EARTH_RADIUS_KM)));
}

function squareKm(a: Vector, b: Vector): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z);
}

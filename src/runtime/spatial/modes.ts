/** Reads answers off a posterior: its peaks, and the circles that hold its probability. */
import { append } from '../../base/multimap.ts';
import { type Vector, vectorOf } from './kernels.ts';
import type { Cell, Posterior } from './posterior.ts';
import { EARTH_RADIUS_KM, type Point, RADIANS } from './sphere.ts';

export interface Mode extends Point {
  readonly probability: number;
}

type Mass = Omit<Cell, keyof Point | 'density'>;

/** Cells with less than this share of the heaviest one's mass are in no mode. */
const LEAST_SHARE = 1 / 30;
/** Two peaks are one mode unless the density between them falls below this share of the lower. */
const SADDLE = 0.3;
/** A likely cell has this share of its peak's density. */
const LIKELY = 0.3;
const MEDIAN_STEPS = 4;
const SHORTEST_KM = 0.05;
const RADIUS_TOLERANCE = 0.01;

/** The most probable first. */
export function modesOf({ cells, mass }: Posterior): Mode[] {
  const least = LEAST_SHARE * cells.reduce((most, cell) => Math.max(most, cell.mass), 0);
  const weighty = cells.filter((cell) => cell.mass >= least).sort((a, b) => b.density - a.density);
  return hillsOf(weighty)
    .map((hill) => {
      const { lat, lon } = pointIn(hill);
      return { lat, lon, probability: hill.reduce((sum, cell) => sum + cell.mass, 0) / mass };
    })
    .sort((a, b) => b.probability - a.probability);
}

/** Floods the cells from the densest down. Each hill starts with its peak. */
function hillsOf(cells: readonly Cell[]): Cell[][] {
  // Every pair of cells is looked at, so what that reads lies in one array: x, y, z and how far a cell reaches.
  const spots = new Float64Array(4 * cells.length);
  const uphill = new Int32Array(cells.length);
  const peakOf = (at: number): number => (uphill[at] === at ? at : (uphill[at] = peakOf(uphill[at])));
  for (let at = 0; at < cells.length; at++) {
    const { x, y, z, km, density } = cells[at];
    const reach = 0.75 * km;
    spots[4 * at] = x;
    spots[4 * at + 1] = y;
    spots[4 * at + 2] = z;
    spots[4 * at + 3] = reach;
    uphill[at] = at;
    for (let higher = 0; higher < at; higher++) {
      const dx = x - spots[4 * higher];
      const dy = y - spots[4 * higher + 1];
      const dz = z - spots[4 * higher + 2];
      const apart = reach + spots[4 * higher + 3];
      if (dx * dx + dy * dy + dz * dz > apart * apart) continue;
      const own = peakOf(at);
      const other = peakOf(higher);
      const lower = Math.max(own, other);
      if (own !== other && density >= SADDLE * cells[lower].density) uphill[lower] = Math.min(own, other);
    }
  }
  const hills = new Map<number, Cell[]>();
  cells.forEach((cell, at) => append(hills, peakOf(at), cell));
  return [...hills.values()];
}

/** The median, unless the place can hardly be there, as in the middle of a ring: then the likely cell nearest to it. */
function pointIn(hill: readonly Cell[]): Point {
  const median = medianOf(hill);
  let nearest = hill[0];
  for (const cell of hill) {
    if (cell.density >= LIKELY * hill[0].density && squareKm(median, cell) < squareKm(median, nearest)) nearest = cell;
  }
  const { x, y, z } = squareKm(median, nearest) > nearest.km ** 2 ? nearest : median;
  return { lat: Math.atan2(z, Math.hypot(x, y)) / RADIANS, lon: Math.atan2(y, x) / RADIANS };
}

/** The point with the least expected error, by Weiszfeld's iteration from the mean. */
function medianOf(hill: readonly Cell[]): Vector {
  let centre: Vector | undefined;
  for (let step = 0; step <= MEDIAN_STEPS; step++) {
    let x = 0;
    let y = 0;
    let z = 0;
    for (const cell of hill) {
      const weight = centre ? cell.mass / Math.sqrt(squareKm(centre, cell) + (cell.km * cell.km) / 6) : cell.mass;
      x += weight * cell.x;
      y += weight * cell.y;
      z += weight * cell.z;
    }
    const scale = EARTH_RADIUS_KM / Math.sqrt(x * x + y * y + z * z);
    centre = { x: x * scale, y: y * scale, z: z * scale };
  }
  return centre ?? hill[0];
}

/** The radius of the circle round `centre` that holds this share of the masses. */
export function radiusHolding(share: number, centre: Point, masses: readonly Mass[]): number {
  const from = vectorOf(centre);
  const chords = new Float64Array(masses.length);
  let total = 0;
  for (let at = 0; at < masses.length; at++) {
    chords[at] = Math.sqrt(squareKm(from, masses[at]));
    total += masses[at].mass;
  }
  // Bisects on the logarithm of the chord. A cell that the circle cuts counts in part.
  let [low, high] = [SHORTEST_KM, 2 * EARTH_RADIUS_KM];
  while (high > low * (1 + RADIUS_TOLERANCE)) {
    const chord = Math.sqrt(low * high);
    let outside = 0;
    for (let at = 0; at < masses.length; at++) {
      const { mass, km } = masses[at];
      const beyond = chords[at] - chord + km / 2;
      if (beyond > 0) outside += beyond < km ? (mass * beyond) / km : mass;
    }
    if (outside > (1 - share) * total) low = chord;
    else high = chord;
  }
  return 2 * EARTH_RADIUS_KM * Math.asin(high / (2 * EARTH_RADIUS_KM));
}

/** Some probability at one point. */
export function massAt(point: Point, mass: number): Mass {
  const { x, y, z } = vectorOf(point);
  return { x, y, z, km: 0, mass };
}

function squareKm(a: Vector, b: Vector): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z);
}

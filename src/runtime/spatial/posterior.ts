/** The product of some factors, on a grid that is fine only where the probability is. */
import { type Density, densityOf, type Factor, reachOf, type Vector, vectorOf } from './kernels.ts';
import { type Circle, EARTH_RADIUS_KM, KM_PER_DEGREE, type Point, RADIANS, wrapped } from './sphere.ts';

export interface Cell extends Point, Vector {
  /** Its longer side. */
  readonly km: number;
  /** In proportion to the probability per km², and to that of the whole cell. */
  readonly density: number;
  readonly mass: number;
}

/** Each factor may be 10¹² times its floor, and their product must stay finite. */
export const MOST_FACTORS = 24;

/** A cell is halved while it has more than this share of the probability. */
const MOST_SHARE = 1 / 40;
/** A coarse cell blurs narrow kernels, and may hide this many times the probability that it shows. */
const MOST_HIDDEN = 30;
const FINEST_KM = 0.05;

/** It takes at least one clue to be right: where no factor reaches, the probability is nil. */
export class Posterior {
  readonly cells: Cell[] = [];
  /** The sum of the cells' masses. */
  readonly mass: number;
  readonly #densities: readonly (readonly Density[])[];
  readonly #floors: readonly number[];
  readonly #box: Box;
  readonly #sharpestKm: number;

  /** Takes from one to `MOST_FACTORS` factors, each with a kernel. */
  constructor(factors: readonly Factor[]) {
    const kernels = factors.flatMap((factor) => factor.kernels);
    this.#densities = factors.map((factor) => factor.kernels.map(densityOf));
    this.#floors = factors.map((factor) => factor.floor);
    this.#box = boxRound(kernels.map(reachOf));
    this.#sharpestKm = Math.min(...kernels.map((kernel) => (kernel.shape === 'distance' ? kernel.sdKm : kernel.km)));
    this.mass = this.#refine();
    this.#blur(0);
  }

  /** The probability per km². */
  densityAt(point: Point): number {
    const { x, y, z } = vectorOf(point);
    return this.#likelihood(x, y, z) / this.mass;
  }

  /** Each kernel's density at a point, as a multiple of its factor's floor. */
  supportAt(point: Point): number[][] {
    const { x, y, z } = vectorOf(point);
    return this.#densities.map((each, at) => each.map((density) => density.at(x, y, z) / this.#floors[at]));
  }

  /** Goes a level at a time, so that kernels are blurred once for many cells. Returns the total mass. */
  #refine(): number {
    const { lat, lon } = this.#box;
    const levels: Cell[][] = [[], this.#quarter([{ lat, lon }], 1)];
    const sum = (cells: readonly Cell[]): number => cells.reduce((total, cell) => total + cell.mass, 0);
    let total = sum(levels[1]);
    // Kernels that met in a coarse cell may part in its quarters. The total then falls, and other cells come to matter.
    for (let settled = Infinity; total < settled / 2;) {
      settled = total;
      for (let level = 1; level < levels.length; level++) {
        const [heavy, light]: Cell[][] = [[], []];
        for (const cell of levels[level]) (this.#isTooCoarse(cell, total) ? heavy : light).push(cell);
        if (heavy.length === 0) continue;
        const quarters = this.#quarter(heavy, level + 1);
        levels[level] = light;
        levels[level + 1] = levels[level + 1]?.concat(quarters) ?? quarters;
        total = levels.reduce((all, cells) => all + sum(cells), 0);
        settled = Math.max(settled, total);
      }
    }
    for (const cells of levels) for (const cell of cells) this.cells.push(cell);
    return total;
  }

  #isTooCoarse({ km, mass }: Cell, total: number): boolean {
    const hidden = Math.min(MOST_HIDDEN, Math.max(1, km / (8 * this.#sharpestKm)));
    return km > FINEST_KM && mass * hidden > total * MOST_SHARE;
  }

  #quarter(parents: readonly Point[], level: number): Cell[] {
    const [height, width] = [this.#box.height / 2 ** level, this.#box.width / 2 ** level];
    // A cell's points vary by a twelfth of its side squared, and a bell varies twice as much as its scale says.
    this.#blur((height * KM_PER_DEGREE) ** 2 / 24);
    const cells: Cell[] = [];
    for (const parent of parents) {
      for (let row = -0.5; row < 1; row++) {
        const lat = parent.lat + row * height;
        const narrowing = Math.cos(lat * RADIANS);
        const z = EARTH_RADIUS_KM * Math.sin(lat * RADIANS);
        const km = Math.max(height, width * narrowing) * KM_PER_DEGREE;
        const area = height * width * narrowing * KM_PER_DEGREE * KM_PER_DEGREE;
        for (let column = -0.5; column < 1; column++) {
          const lon = parent.lon + column * width;
          const x = EARTH_RADIUS_KM * narrowing * Math.cos(lon * RADIANS);
          const y = EARTH_RADIUS_KM * narrowing * Math.sin(lon * RADIANS);
          const density = this.#likelihood(x, y, z);
          cells.push({ lat, lon, x, y, z, km, density, mass: density * area });
        }
      }
    }
    return cells;
  }

  #blur(variance: number): void {
    for (const each of this.#densities) for (const density of each) density.blur(variance);
  }

  /** ∏(1 + support) − 1, built up so that a tiny support is not lost in the subtraction. */
  #likelihood(x: number, y: number, z: number): number {
    let excess = 0;
    for (let factor = 0; factor < this.#floors.length; factor++) {
      const densities = this.#densities[factor];
      let sum = 0;
      for (let at = 0; at < densities.length; at++) sum += densities[at].at(x, y, z);
      excess += ((1 + excess) * sum) / this.#floors[factor];
    }
    return excess;
  }
}

/** By its centre, and its sides in degrees. Its longitudes may run past 180. */
interface Box extends Point {
  readonly height: number;
  readonly width: number;
}

/** Square on the ground, as far as the poles allow. */
function boxRound(circles: readonly Circle[]): Box {
  let [south, north, west, east] = [90, -90, Infinity, -Infinity];
  for (const { lat, lon, radiusKm } of circles) {
    const degrees = radiusKm / KM_PER_DEGREE;
    const across = degrees / Math.cos(Math.min(85, Math.abs(lat) + degrees) * RADIANS);
    const unwrapped = circles[0].lon + wrapped(lon - circles[0].lon);
    [south, north] = [Math.min(south, lat - degrees), Math.max(north, lat + degrees)];
    [west, east] = [Math.min(west, unwrapped - across), Math.max(east, unwrapped + across)];
  }
  const narrowing = Math.cos(Math.min(80, Math.abs(south + north) / 2) * RADIANS);
  const height = Math.min(180, Math.max(north - south, (east - west) * narrowing));
  const lat = Math.max(height / 2 - 90, Math.min(90 - height / 2, (south + north) / 2));
  return { lat, lon: (west + east) / 2, height, width: Math.min(360, Math.max(east - west, height / narrowing)) };
}

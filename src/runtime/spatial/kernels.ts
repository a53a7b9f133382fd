/** What a clue says of a position, as plain data, and its probability density. */
import { type Circle, distanceKm, EARTH_RADIUS_KM, type Point, RADIANS } from './sphere.ts';

/** The way from an anchor to the place. `sd` is its standard deviation; both are in degrees. */
export interface Heading {
  readonly azimuth: number;
  readonly sd: number;
}

/** Integrates to its `weight`. Every shape has heavier tails than a Gaussian, as the sources' errors do. */
export type Kernel = { readonly weight: number } &
  /** Half of it lies within `km` of the anchor. */
  (
    | (Point & { readonly shape: 'proximity'; readonly km: number; readonly heading?: Heading })
    /** A ring, or with a heading an arc. */
    | (Point & { readonly shape: 'distance'; readonly km: number; readonly sdKm: number; readonly heading?: Heading })
    /** Level inside a radius of about `km`, as a district is. */
    | (Point & { readonly shape: 'area'; readonly km: number })
    /** Half of it lies within about `km` of a river, a road or the way between two places. */
    | { readonly shape: 'line'; readonly line: readonly Point[]; readonly km: number }
  );

/** One clue's likelihood. Its kernels are alternatives, and so add up; factors multiply. */
export interface Factor {
  readonly kernels: readonly Kernel[];
  /** The density that is left everywhere, per km², since the clue may be wrong. Above 0. */
  readonly floor: number;
}

/** From the Earth's centre, in km. Distances between vectors are chords, which need no trigonometry. */
export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export function vectorOf({ lat, lon }: Point): Vector {
  const fromAxis = EARTH_RADIUS_KM * Math.cos(lat * RADIANS);
  return {
    x: fromAxis * Math.cos(lon * RADIANS),
    y: fromAxis * Math.sin(lon * RADIANS),
    z: EARTH_RADIUS_KM * Math.sin(lat * RADIANS),
  };
}

/** A kernel that is ready to be evaluated many times. */
export interface Density {
  /** Per km², at a vector. */
  at(x: number, y: number, z: number): number;
  /** From now on, `at` gives roughly the mean over a cell whose points vary by this much, in km², along each axis. */
  blur(variance: number): void;
}

export function densityOf(kernel: Kernel): Density {
  const density =
    kernel.shape === 'line' ? new Band(kernel) : kernel.shape === 'area' ? new Plateau(kernel) : new Ring(kernel);
  density.blur(0);
  return density;
}

/** The product of these factors, as a multiple of what it is where none of them reaches: 1 or more. */
export function likelihoodOf(factors: readonly Factor[]): (point: Point) => number {
  const densities = factors.map(({ kernels }) => kernels.map(densityOf));
  return (point) => {
    const { x, y, z } = vectorOf(point);
    return densities.reduce(
      (product, each, at) => product * (1 + each.reduce((sum, one) => sum + one.at(x, y, z), 0) / factors[at].floor),
      1,
    );
  };
}

/** A circle that holds nearly all of a kernel. */
export function reachOf(kernel: Kernel): Circle {
  if (kernel.shape === 'line') {
    const { lat, lon } = kernel.line[kernel.line.length >> 1];
    const furthest = kernel.line.reduce((most, vertex) => Math.max(most, distanceKm({ lat, lon }, vertex)), 0);
    return { lat, lon, radiusKm: furthest + 4 * kernel.km };
  }
  const { lat, lon, km } = kernel;
  return {
    lat,
    lon,
    radiusKm: kernel.shape === 'distance' ? km + 4 * kernel.sdKm : (kernel.shape === 'area' ? 2 : 4) * km,
  };
}

/** Student's bell, which costs no `exp`. `square` is the deviation squared, over the variance. */
function bell(square: number): number {
  const root = 1 / (1 + square / 4);
  return root * root * root;
}

/** The integrals of `bell` along a line and over the plane, and the radius that holds half of the latter. */
const BELL = { line: 0.75 * Math.PI, plane: 2 * Math.PI, median: 1.287 };

class Ring implements Density {
  readonly #anchor: Vector;
  /** The unit vector along the heading. */
  readonly #ahead: Vector;
  readonly #weight: number;
  readonly #km: number;
  readonly #ownVariance: number;
  /** In radians squared; 0 without a heading. */
  readonly #headingVariance: number;
  #blur = 0;
  #precision = 0;
  #height = 0;

  constructor(kernel: Extract<Kernel, { shape: 'proximity' | 'distance' }>) {
    const { heading } = kernel;
    this.#anchor = vectorOf(kernel);
    this.#ahead = heading ? directionAt(kernel, heading.azimuth) : this.#anchor;
    this.#weight = kernel.weight;
    this.#km = kernel.shape === 'distance' ? kernel.km : 0;
    this.#ownVariance = (kernel.shape === 'distance' ? kernel.sdKm : kernel.km / BELL.median) ** 2;
    this.#headingVariance = heading ? (heading.sd * RADIANS) ** 2 : 0;
  }

  blur(variance: number): void {
    const total = this.#ownVariance + variance;
    const [disc, ring] = [BELL.plane * total, 2 * Math.PI * this.#km * BELL.line];
    this.#blur = variance;
    this.#precision = 1 / total;
    this.#height = this.#weight / Math.sqrt(disc * disc + ring * ring * total);
  }

  at(x: number, y: number, z: number): number {
    const dx = x - this.#anchor.x;
    const dy = y - this.#anchor.y;
    const dz = z - this.#anchor.z;
    const square = dx * dx + dy * dy + dz * dz + 1e-9;
    const km = Math.sqrt(square);
    const radial = this.#height * bell((km - this.#km) * (km - this.#km) * this.#precision);
    if (this.#headingVariance === 0) return radial;
    // The angle is measured by its chord, 2 - 2 cos. The root keeps the mean over all headings near 1.
    const cosine = (dx * this.#ahead.x + dy * this.#ahead.y + dz * this.#ahead.z) / km;
    const precision = 1 / (this.#headingVariance + this.#blur / square);
    return radial * bell((2 - 2 * cosine) * precision) * Math.sqrt(1 + 6.5 * precision);
  }
}

function directionAt({ lat, lon }: Point, azimuth: number): Vector {
  const [north, east] = [Math.cos(azimuth * RADIANS), Math.sin(azimuth * RADIANS)];
  const inward = north * Math.sin(lat * RADIANS);
  const [cosine, sine] = [Math.cos(lon * RADIANS), Math.sin(lon * RADIANS)];
  return { x: -inward * cosine - east * sine, y: -inward * sine + east * cosine, z: north * Math.cos(lat * RADIANS) };
}

/** 1 / (1 + (r / km)¹²). */
class Plateau implements Density {
  readonly #centre: Vector;
  readonly #kernel: Kernel;
  #precision = 0;
  #height = 0;

  constructor(kernel: Extract<Kernel, { shape: 'area' }>) {
    this.#centre = vectorOf(kernel);
    this.#kernel = kernel;
  }

  blur(variance: number): void {
    // A disc's points vary by a quarter of its radius squared.
    this.#precision = 1 / (this.#kernel.km ** 2 + 4 * variance);
    this.#height = (this.#kernel.weight * this.#precision) / (1.047 * Math.PI);
  }

  at(x: number, y: number, z: number): number {
    const dx = x - this.#centre.x;
    const dy = y - this.#centre.y;
    const dz = z - this.#centre.z;
    const square = (dx * dx + dy * dy + dz * dz) * this.#precision;
    const cube = square * square * square;
    return this.#height / (1 + cube * cube);
  }
}

class Band implements Density {
  readonly #vertices: readonly Vector[];
  readonly #kernel: Kernel;
  readonly #lengthKm: number;
  #precision = 0;
  #height = 0;

  constructor(kernel: Extract<Kernel, { shape: 'line' }>) {
    const { line } = kernel;
    this.#vertices = line.map(vectorOf);
    this.#kernel = kernel;
    this.#lengthKm = line.reduce((sum, vertex, at) => sum + distanceKm(line[Math.max(0, at - 1)], vertex), 0);
  }

  blur(variance: number): void {
    const total = (this.#kernel.km / 0.65) ** 2 + variance;
    this.#precision = 1 / total;
    this.#height = this.#kernel.weight / (BELL.plane * total + BELL.line * Math.sqrt(total) * this.#lengthKm);
  }

  at(x: number, y: number, z: number): number {
    let nearest = Infinity;
    let from = this.#vertices[0];
    for (const to of this.#vertices) {
      const dx = x - from.x;
      const dy = y - from.y;
      const dz = z - from.z;
      const sx = to.x - from.x;
      const sy = to.y - from.y;
      const sz = to.z - from.z;
      const along = Math.min(1, Math.max(0, (dx * sx + dy * sy + dz * sz) / (sx * sx + sy * sy + sz * sz + 1e-9)));
      nearest = Math.min(nearest, (dx - along * sx) ** 2 + (dy - along * sy) ** 2 + (dz - along * sz) ** 2);
      from = to;
    }
    return this.#height * bell(nearest * this.#precision);
  }
}

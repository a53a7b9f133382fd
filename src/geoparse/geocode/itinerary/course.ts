import { distanceKm, RADIANS, type Point } from '../../../runtime/spatial/sphere.ts';

/** Where a point lies with respect to a course: how far along its nearest point is, and how far off that it is. */
export interface Projection {
  readonly km: number;
  readonly offKm: number;
}

/** Pieces of one river whose ends are this close are taken to meet. Small-scale maps leave gaps at lakes and dams. */
const GAP_KM = 15;

/** A line of two points or more, measured along its length. */
export class Course {
  readonly points: readonly Point[];
  /** How far along each point is. */
  readonly #kms: number[] = [0];

  constructor(points: readonly Point[]) {
    this.points = points;
    for (let i = 1; i < points.length; i++) this.#kms.push(this.#kms[i - 1] + distanceKm(points[i - 1], points[i]));
  }

  /** Joins pieces end to end, whichever way each was drawn, into as few courses as will meet. */
  static stitch(pieces: readonly (readonly Point[])[]): Course[] {
    const loose = new Set(pieces.filter((piece) => piece.length > 1).toSorted((a, b) => b.length - a.length));
    const courses = [];
    for (const piece of loose) {
      loose.delete(piece);
      courses.push(new Course(prolong(prolong(piece, loose).toReversed(), loose)));
    }
    return courses;
  }

  get lengthKm(): number {
    return this.#kms[this.#kms.length - 1];
  }

  /** The point so far along. Beyond either end, it is that end. */
  at(km: number): Point {
    const next = this.#kms.findIndex((passed) => passed > km);
    if (next <= 0) return this.points[next === 0 ? 0 : this.points.length - 1];
    const share = (km - this.#kms[next - 1]) / (this.#kms[next] - this.#kms[next - 1]);
    const [from, to] = [this.points[next - 1], this.points[next]];
    return { lat: from.lat + share * (to.lat - from.lat), lon: from.lon + share * (to.lon - from.lon) };
  }

  project(point: Point): Projection {
    const narrowing = Math.cos(point.lat * RADIANS);
    let [least, km] = [Infinity, 0];
    for (let i = 1; i < this.points.length; i++) {
      // In degrees of latitude, on a plane that touches the Earth at `point`.
      const from = this.points[i - 1];
      const x = (point.lon - from.lon) * narrowing;
      const y = point.lat - from.lat;
      const dx = (this.points[i].lon - from.lon) * narrowing;
      const dy = this.points[i].lat - from.lat;
      const share = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy) || 0));
      const squared = (x - share * dx) ** 2 + (y - share * dy) ** 2;
      if (squared >= least) continue;
      least = squared;
      km = this.#kms[i - 1] + share * (this.#kms[i] - this.#kms[i - 1]);
    }
    return { km, offKm: distanceKm(point, this.at(km)) };
  }

  /** The same course through so many evenly spaced points. */
  thinned(points: number): Course {
    return new Course(Array.from({ length: points }, (_, i) => this.at((this.lengthKm * i) / (points - 1))));
  }

  /** The stretch from one distance along to another, in that order. */
  stretch(fromKm: number, toKm: number): Point[] {
    if (fromKm > toKm) return this.stretch(toKm, fromKm).reverse();
    const inside = this.points.filter((_, i) => this.#kms[i] > fromKm && this.#kms[i] < toKm);
    return [this.at(fromKm), ...inside, this.at(toKm)];
  }
}

/** Adds loose pieces to the line's end for as long as one meets it, and takes them out of the set. */
function prolong(line: readonly Point[], loose: Set<readonly Point[]>): readonly Point[] {
  for (const piece of loose) {
    const [toFirst, toLast] = [0, piece.length - 1].map((end) => distanceKm(line[line.length - 1], piece[end]));
    if (Math.min(toFirst, toLast) > GAP_KM) continue;
    loose.delete(piece);
    return prolong([...line, ...(toFirst <= toLast ? piece : piece.toReversed())], loose);
  }
  return line;
}

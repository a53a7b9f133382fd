/** The line that the traveller follows from the first stop to the last. */
import { memoize } from '../../../base/memoize.ts';
import { clamp } from '../../../base/statistics.ts';
import { isCalled } from '../../../gazetteer/duplicates.ts';
import type { Gazetteer } from '../../../gazetteer/gazetteer.ts';
import { circleRoundLines, distanceToPlaceKm } from '../../../gazetteer/geometry.ts';
import type { Circle, Place } from '../../../gazetteer/place.ts';
import { distanceKm, type Point } from '../../../runtime/spatial/sphere.ts';
import { Course } from './course.ts';
import type { Estimate } from './estimate.ts';

interface Leg {
  readonly course: Course;
  readonly followsLine: boolean;
}

/** A town this near to a river is on it: the map is coarse, and the town's point is its centre. */
const ON_LINE_KM = 12;
const SLACK_OF_LINE_KM = 2.5;
/** A river strays from a straight leg by about this share of the leg's length. */
const SLACK_OF_CHORD = 0.08;
/** How far beyond its stops a route's region reaches. */
const HINTERLAND_KM = 150;
const OUTLINE_POINTS = 24;

export class RouteLine {
  readonly course: Course;
  /** The names of the gazetteer's lines that it follows. */
  readonly follows: readonly string[];
  readonly region: Circle;
  readonly #outline: Course;
  readonly #legs: readonly Leg[];
  /** How far along each leg ends. */
  readonly #legEnds: readonly number[];

  readonly project = memoize((point: Point) => this.course.project(point));

  /** How far off the line a point is, quickly: to a few km inside the region, and from its middle beyond. */
  readonly roughlyOffKm = memoize((point: Point) => {
    const km = distanceKm(point, this.region);
    return km > this.region.radiusKm ? km : this.#outline.project(point).offKm;
  });

  /** Each leg follows one of the gazetteer's lines if both its stops lie on it, and else runs straight. */
  constructor(stops: readonly Point[], gazetteer: Gazetteer, along?: readonly string[]) {
    const { lat, lon, radiusKm } = circleRoundLines([stops]);
    this.region = { lat, lon, radiusKm: radiusKm + HINTERLAND_KM };
    const lines = gazetteer
      .lines(this.region)
      .filter((line) => (along ? along.some((name) => isCalled(line, name)) : passesTwo(line, stops)));
    const rivers = Course.stitch(lines.flatMap((line) => line.lines ?? []));
    this.#legs = stops.slice(1).map((to, i) => traceLeg(stops[i], to, rivers));
    this.course = new Course(this.#legs.flatMap((leg) => leg.course.points));
    this.#outline = this.course.thinned(OUTLINE_POINTS);
    this.#legEnds = stops.slice(1).map((stop) => this.project(stop).km);
    this.follows = this.#legs.some((leg) => leg.followsLine) ? [...new Set(lines.map((line) => line.name))] : [];
  }

  /** The nearest distance along that is on the line. */
  clamp(routeKm: number): number {
    return clamp(routeKm, 0, this.course.lengthKm);
  }

  /** The standard deviation of the true way from the line, so far along it. Beyond an end, the way may lead anywhere. */
  slackKm(routeKm: number): number {
    const leg = this.#legs.find((_, i) => routeKm <= this.#legEnds[i]) ?? this.#legs[this.#legs.length - 1];
    const beyondKm = Math.abs(routeKm - this.clamp(routeKm));
    return SLACK_OF_LINE_KM + beyondKm + (leg.followsLine ? 0 : SLACK_OF_CHORD * leg.course.lengthKm);
  }

  /** Where the traveller is when he passes a known point: the less certainly, the further off the line it is. */
  landmarkAt(point: Point): Estimate {
    const { km, offKm } = this.project(point);
    return { km, variance: SLACK_OF_LINE_KM ** 2 + offKm ** 2 };
  }
}

function passesTwo(line: Place, stops: readonly Point[]): boolean {
  return stops.filter((stop) => distanceToPlaceKm(stop, line) <= ON_LINE_KM).length > 1;
}

function traceLeg(from: Point, to: Point, rivers: readonly Course[]): Leg {
  for (const river of rivers) {
    const [start, end] = [river.project(from), river.project(to)];
    if (Math.max(start.offKm, end.offKm) > ON_LINE_KM) continue;
    return { course: new Course(river.stretch(start.km, end.km)), followsLine: true };
  }
  return { course: new Course([from, to].map(({ lat, lon }) => ({ lat, lon }))), followsLine: false };
}

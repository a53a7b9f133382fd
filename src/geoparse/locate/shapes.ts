/** The kernels that a statement gives, once its anchors are chosen. */
import type { Circle } from '../../gazetteer/index.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import type { Heading, Kernel } from '../../runtime/spatial/kernels.ts';
import { azimuth, destination, distanceKm, type Point, wrapped } from '../../runtime/spatial/sphere.ts';
import type { Atlas } from './atlas.ts';
import type { Candidate } from './candidate.ts';
import { statedKm, type Statement } from './statements.ts';

/** One way to read a statement's names. */
export interface Choice {
  readonly anchors: readonly Candidate[];
  readonly weight: number;
}

const DISTANCES = { straightness: 0.9, winding: 0, sd: 0.13, headingSd: 18 };
/** The distance at which `straightness` holds. */
const USUAL_KM = 20;
/** The half-width of a heading that gives none: one of eight. */
const USUAL_SPREAD = 22.5;
/** A town's parish, and its neighbourhood, are larger than a village's: by its prominence to this power. */
const GROWTH = 0.1;
/** A gazetteer's point for a river is its mouth, which is about this far from a place on its bank. */
const RIVER_KM = 20;
/** Printed coordinates are good to a few minutes of arc. */
const COORDINATES_KM = 4;
const MERIDIANS = { greenwich: 0, ferro: -17.666667, paris: 2.337222, pulkovo: 30.3267 };
/** Of each meridian after a pack's first. */
const OTHER_MERIDIAN = 0.1;
/** How many times wider a kernel is when its clue is only loosely right. */
const WIDENING = 4;

/** `bounds` are where the place is expected, if that is known; only that much of a river is drawn. */
export function kernelsOf(statement: Statement, choice: Choice, atlas: Atlas, bounds: readonly Circle[]): Kernel[] {
  const { clue, nearKm, references } = statement;
  const { anchors, weight } = choice;
  if (clue.type === 'coordinates') return coordinateKernels(clue, atlas);
  if (anchors.length > 1) return [betweenKernel(anchors[0], anchors[1], weight)];

  const { lat, lon, area, place, prominence, extentKm } = anchors[0];
  const km = statedKm(statement);
  if (place?.lines) return lineKernels(place.lines, weight, Math.max(nearKm, km ?? 0), bounds);
  if (place?.featureCode.startsWith('STM')) return [{ shape: 'proximity', weight, lat, lon, km: RIVER_KM + (km ?? 0) }];
  const beyondKm = clue.type === 'within' ? 0 : (km ?? nearKm);
  // A distance from a unit is from its seat, and one from a small area is from its middle.
  if (area && (clue.type === 'within' || (!references[0].isUnit && area.radiusKm > beyondKm))) {
    return [{ shape: 'area', weight, lat: area.lat, lon: area.lon, km: area.radiusKm + beyondKm }];
  }

  const { straightness, winding, sd, headingSd } = { ...DISTANCES, ...atlas.settings.distances };
  const offset = clue.type === 'offset' ? clue : undefined;
  const heading = offset && headingOf(offset, headingSd);
  if (km === undefined) return [{ shape: 'proximity', weight, lat, lon, km: nearKm * prominence ** GROWTH, heading }];
  const ratio = Math.min(Math.max(1, straightness), straightness * (km / USUAL_KM) ** -winding);
  const roundingKm = Math.min(km, Math.abs(offset?.stepKm ?? 0)) / Math.sqrt(12);
  return [
    { shape: 'distance', weight, lat, lon, km: km * ratio, sdKm: Math.hypot(sd * km, roundingKm, extentKm), heading },
  ];
}

/** The same with this weight, and far wider: the anchor may be right though the figure, heading or relation is not. */
export function loosened(kernel: Kernel, weight: number): Kernel {
  if (kernel.shape === 'line') return { shape: 'line', weight, line: kernel.line, km: WIDENING * kernel.km };
  const { lat, lon, km } = kernel;
  if (kernel.shape === 'area') return { shape: 'proximity', weight, lat, lon, km };
  if (kernel.shape === 'proximity') return { shape: 'proximity', weight, lat, lon, km: WIDENING * km };
  const heading = kernel.heading && { azimuth: kernel.heading.azimuth, sd: WIDENING * kernel.heading.sd };
  return { shape: 'distance', weight, lat, lon, km, sdKm: WIDENING * kernel.sdKm, heading };
}

function headingOf(clue: Clue<'offset'>, sd: number): Heading | undefined {
  const { azimuth: stated, spread = USUAL_SPREAD, reversed } = clue;
  if (stated === undefined) return undefined;
  return { azimuth: (stated + (reversed ? 180 : 0)) % 360, sd: Math.hypot(sd, spread / Math.sqrt(3)) };
}

/** A band along the middle of the way: a place that lay at either end would be said to be near it. */
function betweenKernel(from: Point, to: Point, weight: number): Kernel {
  const km = distanceKm(from, to);
  const line = [0.2, 0.8].map((share) => destination(from, azimuth(from, to), share * km));
  return { shape: 'line', weight, line, km: 1 + 0.08 * km };
}

/** One for each meridian that the longitude may count from, and that puts it in the region. */
export function coordinateKernels(clue: Clue<'coordinates'>, { settings, region }: Atlas): (Kernel & Point)[] {
  const { lat, lon, meridian } = clue;
  if (!(Math.abs(lat) <= 90 && Math.abs(lon) <= 360)) return [];
  const named = Object.entries({ ...MERIDIANS, ...settings.meridians }).filter(([name]) => name === meridian);
  return (named.length > 0 ? named : Object.entries(settings.meridians ?? { greenwich: 0 }))
    .map(([, east], at): Kernel & Point => ({
      shape: 'proximity',
      weight: at === 0 ? 1 : OTHER_MERIDIAN,
      lat,
      lon: wrapped(lon + east),
      km: settings.coordinatesKm ?? COORDINATES_KM,
    }))
    .filter((kernel) => !region || distanceKm(region, kernel) <= region.radiusKm);
}

/** One for each stretch that passes through the bounds, with its share of the whole length. */
function lineKernels(
  lines: readonly (readonly Point[])[],
  weight: number,
  km: number,
  bounds: readonly Circle[],
): Kernel[] {
  const lengthOf = (line: readonly Point[]): number =>
    line.reduce((sum, vertex, at) => sum + (at > 0 ? distanceKm(line[at - 1], vertex) : km), 0);
  const totalKm = lines.reduce((sum, line) => sum + lengthOf(line), 0);
  return lines.flatMap((whole): Kernel[] => {
    // Both ends of a long segment may lie outside bounds that it crosses.
    const passes = (vertex: Point, at: number): boolean =>
      bounds.length === 0 ||
      bounds.some((each) => distanceKm(each, vertex) < each.radiusKm + distanceKm(vertex, whole[at + 1] ?? vertex));
    const first = whole.findIndex(passes);
    if (first < 0) return [];
    const line = whole.slice(Math.max(0, first - 1), whole.findLastIndex(passes) + 2);
    return [{ shape: 'line', weight: (weight * lengthOf(line)) / totalKm, line, km }];
  });
}

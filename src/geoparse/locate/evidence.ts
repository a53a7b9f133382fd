/** Turns a statement and its anchor's candidates into a factor of the posterior. */
import type { Circle } from '../../gazetteer/index.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import type { Factor, Heading, Kernel } from '../../runtime/spatial/kernels.ts';
import { distanceKm, type Point } from '../../runtime/spatial/sphere.ts';
import type { Atlas } from './atlas.ts';
import type { Candidate } from './candidate.ts';
import type { Statement } from './statements.ts';

export interface Evidence extends Factor {
  readonly statement: Statement;
  /** For each kernel, the anchors that it is drawn round. */
  readonly anchors: readonly (readonly Candidate[])[];
}

/** One way to read a statement's names. */
interface Choice {
  readonly anchors: readonly Candidate[];
  readonly weight: number;
}

const DISTANCES = { straightness: 0.9, winding: 0, sd: 0.13, headingSd: 22 };
/** The half-width of a heading that gives none: one of eight. */
const USUAL_SPREAD = 22.5;
/**
 * These two, spread over the region, are the floors of factors. A name fits this many places by chance for each time
 * that it is meant, while a unit is seldom the wrong one.
 */
export const CHANCE_NAMESAKES = 1.5;
const WRONG_UNIT = 0.004;
/** The share of a clue that is only loosely right, and how many times wider that share is. */
const SLACK = { usual: 0.1, secondUnit: 0.85 };
const WIDENING = 4;
/** A clue that stands this far into its entry is as likely loose as exact. */
const LATE_CHARACTERS = 500;
const MOST_CHOICES = 12;
/** A choice that is this much less likely than the best is dropped. */
const LEAST_WEIGHT = 1e-4;
const LEAST_SLACKENED = 0.05;
/** A gazetteer's point for a river is its mouth, which is about this far from a place on its bank. */
const RIVER_KM = 12;
/** Printed coordinates are good to a few minutes of arc. */
const COORDINATES_KM = 4;

/** `bounds` are where the place is expected; only that much of a river is drawn. */
export function evidenceOf(statement: Statement, atlas: Atlas, bounds: readonly Circle[], since: number): Evidence {
  const { clue, references } = statement;
  const [kernels, anchors]: [Kernel[], (readonly Candidate[])[]] = [[], []];
  // The later a clue stands, the likelier it is about somewhere else nearby: an owner's seat, a former district.
  const lateness = (Math.max(0, clue.start - since) / LATE_CHARACTERS) ** 2;
  const isArea = clue.type === 'within' && references[0].candidates[0]?.area !== undefined;
  const slack = statement.isSecond ? SLACK.secondUnit : (SLACK.usual + lateness) / (1 + lateness);
  const choices = choicesOf(statement);
  for (const choice of choices) {
    const own = kernelsOf(statement, choice, atlas, bounds);
    const all =
      choice.weight > choices[0].weight * LEAST_SLACKENED ? own.flatMap((each) => slackened(each, slack)) : own;
    for (const kernel of all) {
      kernels.push(kernel);
      anchors.push(choice.anchors);
    }
  }
  const floor =
    ((isArea || clue.type === 'coordinates' ? WRONG_UNIT : CHANCE_NAMESAKES) * (1 + lateness)) / atlas.regionKm2;
  return { statement, kernels, anchors, floor };
}

/** Moves a share of a kernel to a wide one: the anchor may be right though the figure, the heading or the relation is not. */
function slackened(kernel: Kernel, share: number): Kernel[] {
  const kept = { ...kernel, weight: kernel.weight * (1 - share) };
  const weight = kernel.weight * share;
  switch (kernel.shape) {
    case 'area':
      return [kept, { ...kernel, shape: 'proximity', weight, km: 1.3 * kernel.km }];
    case 'distance':
      return [kept, { ...kernel, weight, sdKm: WIDENING * kernel.sdKm, heading: widened(kernel.heading) }];
    case 'proximity':
      return [kept, { ...kernel, weight, km: WIDENING * kernel.km, heading: undefined }];
    case 'line':
      return [kept, { ...kernel, weight, km: WIDENING * kernel.km }];
  }
}

function widened(heading: Heading | undefined): Heading | undefined {
  return heading && { ...heading, sd: WIDENING * heading.sd };
}

/** A stated distance; the rules may have made nonsense of a garbled one. */
export function statedKm({ clue }: Statement): number | undefined {
  return clue.type === 'offset' && clue.km !== undefined && clue.km > 0 && clue.km < 20_000 ? clue.km : undefined;
}

function choicesOf(statement: Statement): Choice[] {
  const km = statedKm(statement) ?? statement.nearKm;
  let choices: Choice[] = [{ anchors: [], weight: 1 }];
  for (const { candidates, isUnit } of statement.references) {
    // Only a town is worth measuring a long way from.
    const weights = isUnit ? sharesOf(candidates, 1, 1e-3) : sharesOf(candidates, Math.min(1, 0.3 + km / 60));
    choices = choices.flatMap(({ anchors, weight }) =>
      candidates.map((candidate, at) => ({
        anchors: [...anchors, candidate],
        weight: weight * weights[at] * (anchors.length > 0 ? plausibility(anchors[0], candidate, km) : 1),
      })),
    );
    choices.sort((a, b) => b.weight - a.weight);
    choices = choices.filter(({ weight }, at) => at < MOST_CHOICES && weight > choices[0].weight * LEAST_WEIGHT);
  }
  return choices;
}

/** Shares a name between its candidates, and a place that the gazetteer lacks, which weighs `missing`. */
export function sharesOf(candidates: readonly Candidate[], exponent: number, missing = 1): number[] {
  const weights = candidates.map(
    ({ likeness, prominence }) => likeness * prominence ** (exponent * Math.min(1, 3 * likeness)),
  );
  const total = weights.reduce((sum, weight) => sum + weight, missing);
  return weights.map((weight) => weight / total);
}

/** That a place would be said to lie between these two. Towns may be further apart than villages. */
function plausibility(a: Candidate, b: Candidate, km: number): number {
  const usualKm = 6 * km * Math.min(a.prominence, b.prominence) ** 0.3;
  return a.id === b.id ? 0 : 1 / (1 + (distanceKm(a, b) / usualKm) ** 4);
}

function kernelsOf(statement: Statement, choice: Choice, atlas: Atlas, bounds: readonly Circle[]): Kernel[] {
  const { clue, nearKm } = statement;
  const { anchors, weight } = choice;
  if (clue.type === 'coordinates') return coordinateKernels(clue, atlas);
  const [{ lat, lon, area, place, prominence }, other] = anchors;
  if (other) {
    const inset = (share: number): Point => ({
      lat: lat + share * (other.lat - lat),
      lon: lon + share * (other.lon - lon),
    });
    const km = 1 + 0.08 * distanceKm(anchors[0], other);
    return [{ shape: 'line', weight, line: [inset(0.2), inset(0.8)], km }];
  }
  const km = statedKm(statement);
  if (place?.lines) return lineKernels(place.lines, weight, Math.max(nearKm, km ?? 0), bounds);
  const isSeat = clue.type !== 'within' && statement.references[0].isUnit;
  if (area && !isSeat) {
    const radiusKm = area.radiusKm + (clue.type === 'within' ? 0 : (km ?? nearKm));
    return [{ shape: 'area', weight, lat: area.lat, lon: area.lon, km: radiusKm }];
  }
  const { straightness, winding, sd, headingSd } = { ...DISTANCES, ...atlas.settings.distances };
  const heading = clue.type === 'offset' ? headingOf(clue, headingSd) : undefined;
  if (place?.featureCode.startsWith('STM')) return [{ shape: 'proximity', weight, lat, lon, km: RIVER_KM + (km ?? 0) }];
  // A town's parish, and its neighbourhood, are larger than a village's.
  if (km === undefined) return [{ shape: 'proximity', weight, lat, lon, km: nearKm * prominence ** 0.1, heading }];
  const rounding = ((clue as Clue<'offset'>).stepKm ?? 0) / Math.sqrt(12);
  const sdKm = Math.hypot(sd * km, rounding, anchors[0].extentKm);
  const straightKm = km * Math.min(Math.max(1, straightness), straightness * (km / 20) ** -winding);
  return [{ shape: 'distance', weight, lat, lon, km: straightKm, sdKm, heading }];
}

function headingOf({ azimuth, spread = USUAL_SPREAD, reversed }: Clue<'offset'>, sd: number): Heading | undefined {
  if (azimuth === undefined || !Number.isFinite(azimuth)) return undefined;
  return { azimuth: (azimuth + (reversed ? 180 : 0)) % 360, sd: Math.hypot(sd, spread / Math.sqrt(3)) };
}

/** One for each meridian that the longitude may count from. */
function coordinateKernels({ lat, lon, meridian }: Clue<'coordinates'>, { settings, region }: Atlas): Kernel[] {
  const all = Object.entries(settings.meridians ?? { greenwich: 0 });
  const named = all.filter(([name]) => name === meridian);
  if (!(Math.abs(lat) <= 90 && Math.abs(lon) <= 360)) return [];
  return (named.length > 0 ? named : all)
    .map(([, east], at): Kernel & Point => ({
      shape: 'proximity',
      weight: at === 0 ? 1 : 0.1,
      lat,
      lon: ((lon + east + 540) % 360) - 180,
      km: COORDINATES_KM,
    }))
    .filter((kernel) => !region || distanceKm(region, kernel) <= region.radiusKm);
}

/** A kernel for each stretch that passes through the bounds, with its share of the whole length. */
function lineKernels(
  lines: readonly (readonly Point[])[],
  weight: number,
  km: number,
  bounds: readonly Circle[],
): Kernel[] {
  const isInside = (vertex: Point | undefined): boolean =>
    vertex !== undefined && (bounds.length === 0 || bounds.some((each) => distanceKm(each, vertex) < each.radiusKm));
  const vertices = lines.reduce((sum, line) => sum + line.length, 0);
  return lines.flatMap((whole) => {
    const inside = whole.map(isInside);
    const line = whole.slice(Math.max(0, inside.indexOf(true) - 1), inside.lastIndexOf(true) + 2);
    return inside.includes(true) ? { shape: 'line', weight: (weight * line.length) / vertices, line, km } : [];
  });
}

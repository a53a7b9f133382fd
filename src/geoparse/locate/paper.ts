/**
 * Jaśkiewicz (2013) as published. Every namesake of every anchor pulls on the answer, with a weight that falls off with
 * its distance from the district's seat (his equations 21-24). He gives no unit for that distance and no σ or θ.
 */
import { rounded } from '../../base/statistics.ts';
import { massAt, radiusHolding } from '../../runtime/spatial/modes.ts';
import { azimuth, destination, distanceKm, type Point, wrapped } from '../../runtime/spatial/sphere.ts';
import type { Atlas } from './atlas.ts';
import { anchorOf, type Candidate, MOST_ANCHORS } from './candidate.ts';
import { CONFIDENCE, type Estimate, type Method } from './estimate.ts';
import type { Contribution } from './located.ts';
import type { Falloff, PaperSetting } from './options.ts';
import { coordinateKernels } from './shapes.ts';
import { statedKm, type Statement } from './statements.ts';

/** The unit of `d`, and 1 / σ of equations 38-40. */
const UNIT_KM = 25;
const DECAY_KM = 5;
/** θ is a Gaussian of the angle, with this standard deviation in degrees. */
const HEADING_SD = 30;
const GRID_STEPS = 20;
/** The grid reaches this far past the longest stated distance. */
const GRID_MARGIN_KM = 30;

/** `least` is the `d` of the nearest namesake. */
const FALLOFF: Record<Falloff, (d: number, least: number) => number> = {
  none: () => 1,
  log: (d) => 1 / (1 + Math.log(1 + d)),
  square: (d) => 1 / (1 + d ** 2),
  cube: (d) => 1 / (1 + d ** 3),
  gaussian: (d) => Math.exp(-(d ** 2)),
  min: (d, least) => Number(d === least),
};

interface Pull {
  readonly statement: Statement;
  readonly point: Point | Candidate;
  readonly weight: number;
}

export function paperMethod(setting: PaperSetting, falloff: Falloff): Method {
  return (_part, statements, atlas) => {
    const pulls = pullsOf(statements, atlas, falloff);
    if (pulls.length === 0) return undefined;
    const masses = setting === 'gaussians' ? pulls : onGrid(pulls);
    const answer = meanOf(masses);
    const vectors = masses.map(({ point, weight }) => massAt(point, weight));
    const radiusKm = Math.hypot(radiusHolding(CONFIDENCE, answer, vectors), setting === 'gaussians' ? 3 * DECAY_KM : 0);
    return {
      answer: { lat: rounded(answer.lat, 5), lon: rounded(answer.lon, 5) },
      radiusKm,
      rivals: [],
      contributions: contributionsOf(pulls),
    };
  };
}

/** If no other anchor weighs anything, the seats do. */
function pullsOf(statements: readonly Statement[], atlas: Atlas, falloff: Falloff): Pull[] {
  const isUnit = ({ clue, references }: Statement): boolean => clue.type === 'within' && references[0].isUnit;
  const units = statements
    .filter(isUnit)
    .flatMap((statement) =>
      alike(statement.references[0].candidates).map((point) => ({ statement, point, weight: 1 })),
    );
  const finest = Math.min(...units.map(({ point }) => point.area?.radiusKm ?? 0));
  const seats = units.filter(({ point }) => (point.area?.radiusKm ?? 0) <= 2 * finest);

  const pulls = statements
    .filter((statement) => !isUnit(statement) && statement.clue.type !== 'along')
    .flatMap((statement) =>
      namesakesOf(statement, atlas).flatMap((points) => {
        const ds = points.map((point) =>
          seats.length > 0 ? Math.min(...seats.map((seat) => distanceKm(seat.point, point))) / UNIT_KM : 0,
        );
        const least = Math.min(...ds);
        const share = falloff === 'min' ? 1 : 1 / points.length;
        return points.map((point, at) => ({ statement, point, weight: share * FALLOFF[falloff](ds[at], least) }));
      }),
    )
    .filter(({ weight }) => weight > 0);
  return pulls.length > 0 ? pulls : seats;
}

/** The city index: names as they stand but for their endings. */
function namesakesOf(statement: Statement, atlas: Atlas): (readonly Point[])[] {
  if (statement.clue.type === 'coordinates') return [coordinateKernels(statement.clue, atlas).slice(0, 1)];
  return statement.references.map(({ name, classes, isUnit, candidates }) =>
    isUnit ? alike(candidates) : atlas.search(name, { tier: 'inflected', classes }),
  );
}

const alike = (units: readonly Candidate[]): Candidate[] => units.filter((each) => each.likeness === units[0].likeness);

/** Equation 17 for any number of Gaussians. It is no true product: each s² acts as a weight. */
function meanOf(masses: readonly Pick<Pull, 'point' | 'weight'>[]): Point {
  const total = masses.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (axis: keyof Point): number =>
    masses.reduce((sum, each) => sum + (each.weight / total) * each.point[axis], 0);
  return { lat: mean('lat'), lon: mean('lon') };
}

/** The product of equations 38-40 round the first setting's answer. A kernel's weight is its exponent, as a Gaussian's is. */
function onGrid(pulls: readonly Pull[]): Pick<Pull, 'point' | 'weight'>[] {
  const centre = meanOf(pulls);
  const heaviest = Math.max(...pulls.map(({ weight }) => weight));
  const felt = pulls.filter(({ weight }) => weight > heaviest / 1000);
  const stepKm = (GRID_MARGIN_KM + Math.max(...felt.map(({ statement }) => statedKm(statement) ?? 0))) / GRID_STEPS;
  const nodes = [];
  for (let north = -GRID_STEPS; north <= GRID_STEPS; north++) {
    const middle = destination(centre, 0, north * stepKm);
    for (let east = -GRID_STEPS; east <= GRID_STEPS; east++) {
      const point = destination(middle, 90, east * stepKm);
      nodes.push({
        point,
        log: felt.reduce((sum, pull) => sum + (pull.weight / heaviest) * logKernel(pull, point), 0),
      });
    }
  }
  const peak = Math.max(...nodes.map(({ log }) => log));
  return nodes.map(({ point, log }) => ({ point, weight: Math.exp(log - peak) }));
}

function logKernel({ statement, point: anchor }: Pull, point: Point): number {
  const { clue } = statement;
  const radial = -Math.abs(distanceKm(anchor, point) - (statedKm(statement) ?? 0)) / DECAY_KM;
  if (clue.type !== 'offset' || clue.azimuth === undefined) return radial;
  const angle = wrapped(azimuth(anchor, point) - (clue.azimuth % 360) + (clue.reversed ? 180 : 0));
  return radial - (angle / HEADING_SD) ** 2 / 2;
}

/** An anchor's probability is its share of all the weight. */
function contributionsOf(pulls: readonly Pull[]): Estimate['contributions'] {
  const total = pulls.reduce((sum, { weight }) => sum + weight, 0);
  const contributions = new Map<Statement, Contribution>();
  for (const { statement, point, weight } of pulls.toSorted((a, b) => b.weight - a.weight)) {
    const { anchors = [] } = contributions.get(statement) ?? {};
    const more = 'id' in point && anchors.length < MOST_ANCHORS ? [anchorOf(point, weight / total)] : [];
    contributions.set(statement, { status: 'used', anchors: [...anchors, ...more] });
  }
  return contributions;
}

/** The default method: the posterior of the clues, and a record of the place's own name where that fits it. */
import { vectorOf } from '../../runtime/spatial/kernels.ts';
import { modesOf, radiusHolding } from '../../runtime/spatial/modes.ts';
import { Posterior } from '../../runtime/spatial/posterior.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import { distanceKm, type Point } from '../../runtime/spatial/sphere.ts';
import { recordOf, rounded } from '../output.ts';
import type { Atlas } from './atlas.ts';
import { anchorOf, type Candidate, MOST_ANCHORS } from './candidate.ts';
import { CHANCE_NAMESAKES, type Evidence, sharesOf } from './evidence.ts';
import type { Contribution, LocatedPlace, Rival } from './located.ts';
import { isInitial, type Part } from './parts.ts';
import { candidatesIn, distinct, likelyCircle, resolve } from './resolve.ts';
import type { Statement } from './statements.ts';

/** What a method makes of a part. */
export interface Estimate extends Point, Pick<LocatedPlace, 'basis' | 'probability' | 'record' | 'rivals'> {
  readonly radiusKm: number;
  /** Of the statements that had an anchor. */
  readonly contributions: ReadonlyMap<Statement, Contribution>;
}

/** Gives nothing if no statement has an anchor. */
export type Method = (part: Part, statements: readonly Statement[], atlas: Atlas) => Estimate | undefined;

export const CONFIDENCE = 0.9;
/** A village is about this wide, and gazetteers differ by as much. */
const LEAST_RADIUS_KM = 1.5;
/** A hamlet has its entry as a town does, so size hardly counts among the headword's namesakes. */
const OWN_PROMINENCE = 0.05;
const PRECISE_KM = 15;
const LEAST_PRECISION = 0.35;
const LEAST_RIVAL = 0.02;
const MOST_RIVALS = 5;
const MOST_OWN_NAMES = 6;
/** A cross-reference that comes later than this many characters is to further reading, not to the place's other name. */
const HEADING_LENGTH = 100;

export const estimate: Method = (part, statements, atlas) => {
  const evidence = resolve(statements, atlas, part.start);
  if (evidence.length === 0) return undefined;
  const posterior = new Posterior(evidence);
  const modes = modesOf(posterior);

  // The place is one of its namesakes, or else it is in no gazetteer and the clues alone speak.
  const circle = likelyCircle(posterior, modes[0]);
  const namesakes = namesakesOf(part, { ...circle, radiusKm: 1.5 * circle.radiusKm + 10 }, atlas);
  const shares = sharesOf(namesakes, OWN_PROMINENCE);
  const odds = namesakes.map(
    (each, at) => (shares[at] * posterior.densityAt(each) * atlas.regionKm2) / CHANCE_NAMESAKES,
  );
  const unlisted = 1 / odds.reduce((sum, each) => sum + each, 1);
  const listed = namesakes.map((place, at) => ({ place, probability: odds[at] * unlisted }));

  // A record is exact if it is right, while a wide mode is vague even then.
  const precision = Math.max(LEAST_PRECISION, Math.min(1, PRECISE_KM / circle.radiusKm));
  const worth = ({ probability, record }: Rival): number => probability * (record ? 1 : precision);
  const [best, ...others] = [
    ...listed.map(({ place: { place, match, lat, lon }, probability }) => ({
      lat,
      lon,
      probability,
      record: place && { ...recordOf(place), match },
    })),
    ...modes.map((mode): Rival => ({ ...mode, probability: mode.probability * unlisted })),
  ].sort((a, b) => worth(b) - worth(a));

  const masses = listed.map(({ place, probability }) => ({
    ...vectorOf(place),
    mass: (probability / unlisted) * posterior.mass,
  }));
  const extentKm = listed.find(({ place }) => place.id === best.record?.id)?.place.area?.radiusKm ?? 0;
  const radiusKm = Math.max(
    LEAST_RADIUS_KM,
    extentKm,
    radiusHolding(CONFIDENCE, best, [...posterior.cells, ...masses]),
  );
  const support = posterior.supportAt(best);
  const isSame = (other: Rival): boolean => (other.record ? distanceKm(best, other) < LEAST_RADIUS_KM : false);
  return {
    ...best,
    radiusKm,
    basis: best.record ? 'gazetteer' : 'clues',
    rivals: others.filter((other) => other.probability >= LEAST_RIVAL && !isSame(other)).slice(0, MOST_RIVALS),
    contributions: new Map(evidence.map((each, at) => [each.statement, contributionOf(each, support[at])])),
  };
};

/** The places that have the headword, an alias, or the name that the entry refers to. */
function namesakesOf(
  { headword, clues, start }: Part,
  circle: Point & { radiusKm: number },
  atlas: Atlas,
): Candidate[] {
  const isOwn = (clue: Clue): clue is Clue<'alias' | 'see'> =>
    (clue.type === 'alias' || (clue.type === 'see' && clue.start - start < HEADING_LENGTH)) &&
    clue.subject === undefined;
  const names = new Set([headword ?? '', ...clues.filter(isOwn).map(({ name }) => name)]);
  const kind = clues.find((clue) => clue.type === 'fact' && clue.field === 'kind') as Clue<'fact'> | undefined;
  const { classes = 'P' } = atlas.nearness('kinds', kind && String(kind.value)) ?? {};
  const found = [...names]
    .filter((name) => name !== '' && !isInitial(name))
    .slice(0, MOST_OWN_NAMES)
    .flatMap((name) => candidatesIn([circle], name, { classes, isBaseForm: true }, atlas))
    .filter(({ place }) => !place?.lines);
  return distinct(found.sort((a, b) => b.likeness - a.likeness));
}

/** `support` is each kernel's density at the answer, over the floor. */
function contributionOf({ kernels, floor, anchors }: Evidence, support: readonly number[]): Contribution {
  const total = support.reduce((sum, each) => sum + each, 1);
  const probabilities = new Map<Candidate, number>();
  anchors.forEach((each, at) => {
    for (const anchor of each) probabilities.set(anchor, (probabilities.get(anchor) ?? 0) + support[at] / total);
  });
  return {
    status: total >= 2 ? 'used' : 'outvoted',
    bits: rounded(Math.log2(total), 1),
    anchors: [...probabilities]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_ANCHORS)
      .map(([candidate, probability]) => anchorOf(candidate, probability)),
    factor: { kernels, floor },
  };
}

/**
 * The default method. Each round weighs every toponym's candidates against what the last round settled: its neighbours
 * in the text, stated relations, and the reckoning of all trips. What is settled then steers the next round.
 */
import { distanceKm } from '../../../runtime/spatial/sphere.ts';
import type { Answer } from '../candidates.ts';
import { commonest, type Corpus, type Toponym } from '../corpus.ts';
import { reckon, reckonByOrder, type Reckoning } from '../itinerary/reckoning.ts';
import type { RouteLine } from '../itinerary/route.ts';
import type { Landmark } from '../itinerary/sightings.ts';
import { type Journey, whereaboutsIn } from '../itinerary/trips.ts';
import { decided, pointOf, type Resolution, type Resolutions } from '../resolution.ts';
import { fitReckoning, fitText } from './fit.ts';
import { choose, guessByReckoning, guessByRelation, guessByCompany } from './guess.ts';
import { type Anchor, listedWith, neighbourHints, neighboursOf, relationsOf } from './hints.ts';
import { weigh } from './odds.ts';
import type { Stop } from './stops.ts';

export interface Problem {
  readonly corpus: Corpus;
  readonly answers: ReadonlyMap<Toponym, readonly Answer[]>;
  readonly stops: readonly Stop[];
  readonly route?: RouteLine;
  readonly journeys: readonly Journey[];
  /** The feature classes that fit each kind of toponym. */
  readonly kinds: ReadonlyMap<string, string>;
}

const ROUNDS = 4;
/** The record at which the route was drawn needs no other evidence. */
const LOCATED_STOP_ODDS = 1e5;
/** A record believed this much is an anchor, and this much more a landmark. */
const LIKELY = 0.5;
const SURE = 0.8;
/** A listed place shows the pace after so many timed passages. */
const MILEPOST_PASSAGES = 5;
/** A place without a record is a landmark after so many. */
const LANDMARK_PASSAGES = 3;
const FARTHEST_LANDMARK_KM = 15;
/** A reckoning that is vaguer than this tells nothing of other places. */
const VAGUEST_ANCHOR_KM = 50;

export function solve(problem: Problem): Resolutions {
  return new Solver(problem).solve();
}

class Solver {
  private readonly problem: Problem;
  private readonly whereabouts: ReadonlyMap<Toponym, readonly Toponym[]>;
  private readonly anchors = new Map<Toponym, Anchor>();
  private readonly landmarks = new Map<Toponym, Landmark>();
  private reckonings = new Map<Toponym, Reckoning>();

  constructor(problem: Problem) {
    this.problem = problem;
    this.whereabouts = whereaboutsIn(problem.corpus.pages, problem.journeys);
    for (const { toponym, point } of problem.stops) {
      if (toponym && point && problem.route)
        this.landmarks.set(toponym, { ...problem.route.landmarkAt(point), isMilepost: true });
    }
  }

  solve(): Resolutions {
    const { corpus, route, stops, journeys } = this.problem;
    let resolutions = new Map<Toponym, Resolution>();
    for (let round = 0; round < ROUNDS; round++) {
      if (route)
        this.reckonings = new Map([...reckonByOrder(stops, route), ...reckon(journeys, corpus.pages, this.landmarks)]);
      resolutions = new Map(corpus.toponyms.map((toponym) => [toponym, this.assess(toponym)]));
      this.anchors.clear();
      this.landmarks.clear();
      for (const [toponym, resolution] of resolutions) this.settle(toponym, resolution);
    }
    return resolutions;
  }

  private assess(toponym: Toponym): Resolution {
    const { route, answers, kinds, stops } = this.problem;
    const reckoning = this.reckonings.get(toponym);
    const whereabouts = this.whereabouts.get(toponym) ?? [];
    const relations = relationsOf(toponym, this.anchors);
    const neighbours = neighbourHints([...neighboursOf(toponym), ...whereabouts], this.anchors);
    const stop = stops.find((each) => each.toponym === toponym);
    const found = [...(answers.get(toponym) ?? []), ...(stop?.answers ?? [])];

    const byText = fitText([...neighbours, ...relations], route);
    const fit = route && reckoning ? fitReckoning(reckoning, route, byText) : byText;
    const [kind] = commonest(toponym, (mention) => mention.kind);
    const beliefs = weigh(
      found,
      (place) => fit(place) + (stop?.point && distanceKm(place, stop.point) === 0 ? LOCATED_STOP_ODDS : 0),
      kinds.get(kind),
    );
    const guesses = [
      route && reckoning && guessByReckoning(reckoning, route),
      ...relations.map(guessByRelation),
      guessByCompany(this.anchorsOf(listedWith(toponym)), this.anchorsOf(whereabouts)),
    ].flatMap((guess) => guess ?? []);

    const pin = decided(toponym);
    const chosen = choose(beliefs, guesses.sort((a, b) => a.radiusKm - b.radiusKm).at(0));
    const resolution = pin ? { ...chosen, placement: pin, confidence: 1, extentKm: undefined } : chosen;
    return { ...resolution, routeKm: reckoning && this.routeKmOf(resolution) };
  }

  private anchorsOf(toponyms: readonly Toponym[]): Anchor[] {
    return toponyms.flatMap((toponym) => this.anchors.get(toponym) ?? []);
  }

  private routeKmOf({ placement }: Resolution): number | undefined {
    const [{ route }, point] = [this.problem, pointOf(placement)];
    if (!route || !point) return undefined;
    const { km, offKm } = route.project(point);
    return offKm <= FARTHEST_LANDMARK_KM + route.slackKm(km) ? Math.round(km) : undefined;
  }

  private settle(toponym: Toponym, { placement, confidence, extentKm, routeKm }: Resolution): void {
    const [point, radiusKm] = [pointOf(placement), placement.radiusKm ?? 0];
    if (!point) return;
    const isListed = placement.how === 'gazetteer' || placement.how === 'pinned';
    const isAnchor = isListed ? confidence > LIKELY : placement.how === 'itinerary' && radiusKm <= VAGUEST_ANCHOR_KM;
    if (isAnchor) this.anchors.set(toponym, { ...point, radiusKm, extentKm: extentKm ?? radiusKm });

    const [{ route }, reckoning] = [this.problem, this.reckonings.get(toponym)];
    if (!route || !reckoning || routeKm === undefined) return;
    const isMilepost =
      reckoning.support >= MILEPOST_PASSAGES || this.problem.stops.some((stop) => stop.toponym === toponym);
    if (isListed && confidence >= SURE) this.landmarks.set(toponym, { ...route.landmarkAt(point), isMilepost });
    else if (reckoning.support >= LANDMARK_PASSAGES) this.landmarks.set(toponym, { ...reckoning, isMilepost: false });
  }
}

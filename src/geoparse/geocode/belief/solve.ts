/**
 * The default method. Each round weighs every toponym's candidates against what the last round settled: its neighbours
 * in the text, stated relations, and the reckoning of all trips. What is settled then steers the next round.
 */
import { type Point, pointOf } from '../../../runtime/spatial/sphere.ts';
import type { Answer } from '../candidates.ts';
import { commonest, type Corpus, type Toponym } from '../corpus.ts';
import type { Placement } from '../geoparsed.ts';
import { reckon, reckonByOrder, type Reckoning } from '../itinerary/reckoning.ts';
import type { RouteLine } from '../itinerary/route.ts';
import type { Landmark, Landmarks } from '../itinerary/sightings.ts';
import { type Journey, whereaboutsIn } from '../itinerary/trips.ts';
import { decided, type Resolutions } from '../resolution.ts';
import { type Claims, claimsOf } from './claims.ts';
import { fitReckoning, fitRoute, fitSetting } from './fit.ts';
import { type Choice, choose, guessByCompany, guessByReckoning, guessByRelation } from './guess.ts';
import {
  type Anchor,
  type Anchors,
  listedWith,
  neighbourHints,
  neighboursOf,
  relationsOf,
  settingHints,
  settingOf,
  type Tie,
  tiesOf,
} from './hints.ts';
import { type Belief, explained, weigh } from './odds.ts';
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

const ROUNDS = 3;
/** The record at which the route was drawn needs no other evidence. */
const LOCATED_STOP_ODDS = 1e5;
/** A likely record is an anchor. A landmark must be sure, and so must an anchor that no neighbour has yet borne out. */
const LIKELY = 0.5;
const SURE = 0.8;
/** A listed place shows the pace after so many timed passages. */
const MILEPOST_PASSAGES = 5;
/** A place without a record is a landmark after so many. */
const LANDMARK_PASSAGES = 3;
const FARTHEST_LANDMARK_KM = 15;
/** A reckoning that is vaguer than this tells nothing of other places. */
const VAGUEST_ANCHOR_KM = 50;

/** What no round changes of a toponym. */
interface Question {
  readonly toponym: Toponym;
  readonly stop?: Stop;
  readonly claims: Claims;
  readonly neighbours: readonly Toponym[];
  /** Empty if there is a route, which is the setting. */
  readonly setting: readonly Toponym[];
  readonly ties: readonly Tie[];
  readonly listedWith: readonly Toponym[];
  readonly whereabouts: readonly Toponym[];
}

interface Assessment extends Choice {
  readonly question: Question;
  readonly beliefs: readonly Belief[];
  readonly reckoning?: Reckoning;
  readonly routeKm?: number;
}

export function solve(problem: Problem): Resolutions {
  const { corpus, route, stops, journeys } = problem;
  const questions = questionsOf(problem);
  const byOrder = route ? reckonByOrder(stops, route) : [];
  let assessments: Assessment[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const anchors = anchorsAmong(assessments, round === 1 ? SURE : LIKELY);
    const landmarks = route && (round === 0 ? stopLandmarks(stops, route) : landmarksAmong(assessments, route));
    const reckonings = new Map([...byOrder, ...(landmarks ? reckon(journeys, corpus.pages, landmarks) : [])]);
    assessments = questions.map((question) => assess(question, anchors, route, reckonings.get(question.toponym)));
  }
  return new Map(
    assessments.map(({ question, placement, confidence, beliefs, routeKm }) => [
      question.toponym,
      { placement, confidence, routeKm, candidates: beliefs.map(explained) },
    ]),
  );
}

function questionsOf({ corpus, answers, stops, route, journeys, kinds }: Problem): Question[] {
  const whereabouts = whereaboutsIn(corpus.diary, journeys);
  return corpus.toponyms.map((toponym) => {
    const stop = stops.find((each) => each.toponym === toponym);
    const [kind] = commonest(toponym, (mention) => mention.kind);
    return {
      toponym,
      stop,
      claims: claimsOf([...(answers.get(toponym) ?? []), ...(stop?.answers ?? [])], kinds.get(kind)),
      neighbours: neighboursOf(toponym),
      setting: route ? [] : settingOf(toponym),
      ties: tiesOf(toponym),
      listedWith: listedWith(toponym),
      whereabouts: whereabouts.get(toponym) ?? [],
    };
  });
}

function assess(question: Question, anchors: Anchors, route?: RouteLine, reckoning?: Reckoning): Assessment {
  const { toponym, stop, claims, neighbours, whereabouts } = question;
  const relations = relationsOf(question.ties, anchors);
  const hints = neighbourHints([...neighbours, ...whereabouts], anchors);
  const byText = route
    ? fitRoute([...hints, ...relations], route)
    : fitSetting(settingHints(question.setting, anchors), hints, relations);
  const fit = route && reckoning ? fitReckoning(reckoning, toponym.mentions.length, route, byText) : byText;
  const isStop = (place: Point): boolean => place.lat === stop?.point?.lat && place.lon === stop.point.lon;
  const beliefs = weigh(claims, (place) => fit(place) + (isStop(place) ? LOCATED_STOP_ODDS : 0));

  const anchored = (toponyms: readonly Toponym[]): Anchor[] => toponyms.flatMap((each) => anchors.get(each) ?? []);
  const guesses = [
    route && reckoning && guessByReckoning(reckoning, route),
    ...relations.map(guessByRelation),
    guessByCompany(anchored(question.listedWith), anchored(whereabouts)),
  ].filter((guess) => guess !== undefined);
  const tightest = guesses.sort((a, b) => a.radiusKm - b.radiusKm).at(0);

  const pin = decided(toponym);
  const choice = pin ? { placement: pin, confidence: 1 } : choose(beliefs, tightest, anchored(neighbours).at(0));
  const routeKm = route && reckoning && routeKmOf(choice.placement, route);
  return { ...choice, question, beliefs, reckoning, routeKm };
}

function routeKmOf(placement: Placement, route: RouteLine): number | undefined {
  const point = pointOf(placement);
  if (!point) return undefined;
  const { km, offKm } = route.project(point);
  return offKm <= FARTHEST_LANDMARK_KM + route.slackKm(km) ? Math.round(km) : undefined;
}

function isListed({ how }: Placement): boolean {
  return how === 'gazetteer' || how === 'pinned';
}

function anchorsAmong(assessments: readonly Assessment[], leastConfidence: number): Anchors {
  const anchors = new Map<Toponym, Anchor>();
  for (const { question, placement, confidence, extentKm } of assessments) {
    const [point, radiusKm] = [pointOf(placement), placement.radiusKm ?? 0];
    const isSettled = isListed(placement)
      ? confidence > leastConfidence
      : placement.how === 'itinerary' && radiusKm <= VAGUEST_ANCHOR_KM;
    if (point && isSettled) anchors.set(question.toponym, { ...point, radiusKm, extentKm: extentKm ?? radiusKm });
  }
  return anchors;
}

function stopLandmarks(stops: readonly Stop[], route: RouteLine): Landmarks {
  return new Map(
    stops.flatMap(({ toponym, point }) =>
      toponym && point ? [[toponym, { ...route.landmarkAt(point), isMilepost: true }]] : [],
    ),
  );
}

function landmarksAmong(assessments: readonly Assessment[], route: RouteLine): Landmarks {
  const landmarks = new Map<Toponym, Landmark>();
  for (const { question, placement, confidence, reckoning, routeKm } of assessments) {
    const point = pointOf(placement);
    if (!point || !reckoning || routeKm === undefined) continue;
    if (isListed(placement) && confidence >= SURE) {
      const isMilepost = question.stop !== undefined || reckoning.support >= MILEPOST_PASSAGES;
      landmarks.set(question.toponym, { ...route.landmarkAt(point), isMilepost });
    } else if (reckoning.support >= LANDMARK_PASSAGES) {
      landmarks.set(question.toponym, { ...reckoning, isMilepost: false });
    }
  }
  return landmarks;
}

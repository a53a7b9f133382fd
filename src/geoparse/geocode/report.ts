/** Writes out what a method decided as plain data. */
import { rounded } from '../../base/statistics.ts';
import type { Stop } from './belief/stops.ts';
import { commonest, type Corpus, type Mention, type Toponym } from './corpus.ts';
import type { GeocodedMention, GeocodedPlace, Geoparsed, Placement, Route, Trip } from './geoparsed.ts';
import type { RouteLine } from './itinerary/route.ts';
import type { Journey } from './itinerary/trips.ts';
import { decided, nowhere, type Resolution, type Resolutions } from './resolution.ts';

const UNRANKED: Resolution = { placement: nowhere('not ranked'), confidence: 0, candidates: [] };
/** No one reviews more. */
const MOST_CANDIDATES = 20;

export function report(
  { pages, toponyms }: Corpus,
  resolutions: Resolutions,
  stops: readonly Stop[],
  journeys: readonly Journey[],
  route?: RouteLine,
): Geoparsed {
  const resolutionOf = (toponym: Toponym): Resolution => {
    const [resolution, pin] = [resolutions.get(toponym) ?? UNRANKED, decided(toponym)];
    return pin ? { ...resolution, placement: pin, confidence: 1 } : resolution;
  };
  return {
    documents: pages.map(({ id, mentions }) => ({
      id,
      mentions: mentions.map((mention) => mentionOf(mention, resolutionOf(mention.toponym).placement)),
    })),
    places: toponyms.map((toponym) => placeOf(toponym, resolutionOf(toponym))),
    route: route && routeOf(route, stops),
    trips: journeys.map(tripOf),
  };
}

function mentionOf({ start, end, text, toponym, offset }: Mention, placement: Placement): GeocodedMention {
  const mention = { start, end, text, place: toponym.name, ...placement };
  if (offset?.type !== 'offset') return mention;
  return { ...mention, offset: { km: offset.km, azimuth: offset.azimuth, stream: offset.stream } };
}

function placeOf(toponym: Toponym, { placement, confidence, candidates, routeKm }: Resolution): GeocodedPlace {
  return {
    name: toponym.name,
    spellings: commonest(toponym, (mention) => mention.text),
    kind: commonest(toponym, (mention) => mention.kind).at(0),
    mentions: toponym.mentions.length,
    ...placement,
    confidence: rounded(confidence, 3),
    candidates: candidates.slice(0, MOST_CANDIDATES),
    routeKm,
  };
}

function routeOf(route: RouteLine, stops: readonly Stop[]): Route {
  return {
    follows: route.follows,
    line: route.course.points,
    stops: stops.flatMap(({ name, point }) =>
      point ? { name, ...point, routeKm: Math.round(route.project(point).km) } : [],
    ),
  };
}

function tripOf({ direction, steps }: Journey): Trip {
  const first = steps[0].reading?.hours ?? 0;
  return {
    direction: direction === 0 ? undefined : direction > 0 ? 'forward' : 'back',
    steps: steps.map(({ mention: { page, start, end, toponym }, event, reading }) => ({
      document: page.id,
      start,
      end,
      place: toponym.name,
      event,
      hours: reading && rounded(reading.hours - first, 2),
    })),
  };
}

/** How well a record's position fits what is known of a toponym. */
import { clamp } from '../../../base/statistics.ts';
import { plausibility } from '../itinerary/estimate.ts';
import type { Reckoning } from '../itinerary/reckoning.ts';
import type { RouteLine } from '../itinerary/route.ts';
import { extentOf } from '../resolution.ts';
import { type Hint, oddsNear } from './hints.ts';
import type { Fit } from './odds.ts';

/** The odds of a hamlet that nothing speaks for but its name. They fall as the text shows where it is set. */
const ANYWHERE_ODDS = { alone: 5, amongOthers: 0.3, offRoute: 0.04 };
/** The odds of a hamlet where a passage is set, and what is left of any odds far from there. */
const SETTING = { odds: 10, outside: 0.1 };
const NEAR_ROUTE = { odds: 10, scaleKm: 100 };
/** The odds of a hamlet just where the reckoning points, if that is good to a kilometre. */
const RECKONED_ODDS = 2e4;
/** How often the rules take for a step of the journey what is none. Several such steps make it all but certain. */
const FALSE_STEP = { timed: 0.01, untimed: 0.04, least: 1e-8 };
/** How often a step's time is hours out, so that the place may be anywhere on the route; and another's by as much. */
const MISTIMED = { first: 0.15, alike: 0.002 };
/** A place on a river may stand this far from the bank, as a standard deviation. */
const INLAND_KM = 2;

/** Without a route. A neighbour counts for little outside the setting, or two wrong namesakes would bear each other out. */
export function fitSetting(setting: readonly Hint[], neighbours: readonly Hint[], relations: readonly Hint[]): Fit {
  if (setting.length + neighbours.length + relations.length === 0) return () => ANYWHERE_ODDS.alone;
  return (place) => {
    const share = setting.length > 0 ? oddsNear(place, setting) : 1;
    const near = ANYWHERE_ODDS.amongOthers + oddsNear(place, neighbours);
    return near * (SETTING.outside + share) + SETTING.odds * share + oddsNear(place, relations);
  };
}

export function fitRoute(hints: readonly Hint[], route: RouteLine): Fit {
  return (place) => {
    const nearRoute = NEAR_ROUTE.odds / (1 + (route.roughlyOffKm(place) / NEAR_ROUTE.scaleKm) ** 2);
    return ANYWHERE_ODDS.offRoute + nearRoute + oddsNear(place, hints);
  };
}

/** A place that the traveller passes lies where the reckoning says, unless the passages are false. No area is passed. */
export function fitReckoning(reckoning: Reckoning, mentions: number, route: RouteLine, otherwise: Fit): Fit {
  const { support } = reckoning;
  const falsehood = falsehoodOf(reckoning, mentions);
  const mistimed = (MISTIMED.first * MISTIMED.alike ** Math.max(0, support - 1)) / route.course.lengthKm;
  const slack = route.slackKm(reckoning.km) ** 2;
  const along = { km: route.clamp(reckoning.km), variance: reckoning.variance + slack };
  return (place) => {
    const unpassed = falsehood * otherwise(place);
    if (place.featureClass === 'A' || place.extentKm > 0 || route.roughlyOffKm(place) > NEAR_ROUTE.scaleKm) {
      return unpassed;
    }
    const { km, offKm } = route.project(place);
    const across = { km: 0, variance: slack + INLAND_KM ** 2 + (extentOf(place) / 2) ** 2 };
    const density = plausibility(km, along) / Math.sqrt(along.variance) + mistimed;
    return unpassed + RECKONED_ODDS * density * plausibility(offKm, across);
  };
}

/** The more often a place is named without being passed, the more chances the rules have had to go wrong. */
function falsehoodOf({ support, sightings }: Reckoning, mentions: number): number {
  const chances = sightings > 0 ? Math.max(1, mentions / sightings) : 1;
  const falsehood = chances ** 2 * (support > 0 ? FALSE_STEP.timed ** support : FALSE_STEP.untimed);
  return clamp(falsehood, FALSE_STEP.least, 1);
}

/** The gazetteer's places that have an entry's own name, and how well each fits its clues. */
import { sum } from '../../base/statistics.ts';
import { PRIORITY } from '../../gazetteer/place.ts';
import type { Mode } from '../../runtime/spatial/modes.ts';
import type { Posterior } from '../../runtime/spatial/posterior.ts';
import { distanceKm } from '../../runtime/spatial/sphere.ts';
import type { Atlas } from './atlas.ts';
import { type Candidate, distinct } from './candidate.ts';
import { CHANCE_NAMESAKES, sharesOf } from './evidence.ts';
import { isInitial, type Part } from './parts.ts';
import type { Nearness } from './settings.ts';

export interface Namesake {
  readonly candidate: Candidate;
  /** That it is the entry's place, against that no gazetteer has the place. */
  readonly odds: number;
}

const MOST_NAMES = 6;
const RENOWN_ODDS = 9;
const LEAST_REACH_KM = 20;
const WIDEST_FUZZY_KM = 60;
/** A rival mode this probable is searched too. */
const LEAST_SEARCHED = 0.2;
const MOST_NAMESAKES = 50;
/** That a gazetteer which has the name's other bearers has the place too. */
const LISTED_ODDS = 3;
/** A cross-reference that comes later than this many characters is to further reading, not to another name. */
const HEADING_LENGTH = 100;
/** A hamlet has its entry as a town does, so size hardly counts. */
const PROMINENCE_EXPONENT = 0.05;
/** Records of two sources that are this near, and both fit the name, are of one place. */
const SAME_PLACE_KM = 2;

/** `spreadKm` holds most of the posterior, round the first of its modes. */
export function namesakesOf(
  part: Part,
  posterior: Posterior,
  modes: readonly Mode[],
  spreadKm: number,
  atlas: Atlas,
): Namesake[] {
  const radiusKm = 3 * spreadKm + LEAST_REACH_KM;
  const fuzzyKm = Math.min(WIDEST_FUZZY_KM, 1.3 * spreadKm + 5);
  const areas = modes
    .filter(({ probability }, at) => at === 0 || probability >= LEAST_SEARCHED)
    .map(({ lat, lon }, at) => ({ lat, lon, radiusKm: at === 0 ? radiusKm : fuzzyKm, fuzzyKm }));
  const { classes = 'P', town } = kindOf(part, atlas);
  const found = ownNames(part)
    .flatMap((name) => atlas.searchIn(areas, name, { classes, isBaseForm: true }))
    .filter(({ place }) => !place?.lines)
    .sort((a, b) => b.likeness * b.trust - a.likeness * a.trust);
  const candidates: Candidate[] = [];
  for (const next of distinct(found).slice(0, MOST_NAMESAKES)) {
    const isTwin = (each: Candidate): boolean => each.source !== next.source && distanceKm(each, next) < SAME_PLACE_KM;
    // A pin is another entry's place, which makes it no likelier to be this one's.
    if (!candidates.some(isTwin)) {
      candidates.push(next.place?.priority === PRIORITY.pinned ? { ...next, trust: 1 } : next);
    }
  }
  const shares = sharesOf(candidates, town ? 1 : PROMINENCE_EXPONENT);
  const total = sum(shares);
  return shares.map((share, at) => {
    // How densely the name lies by chance: in the region at large, and as its other bearers show, hereabouts.
    const chance = CHANCE_NAMESAKES / atlas.regionKm2 + (total - share) / (LISTED_ODDS * Math.PI * radiusKm ** 2);
    return { candidate: candidates[at], odds: (share * posterior.densityAt(candidates[at])) / chance };
  });
}

/** Of an entry that is a town, the one town that its headword must mean, if there is such. */
export function renownedTown(part: Part, atlas: Atlas): Namesake | undefined {
  if (part.headword === null || !kindOf(part, atlas).town) return undefined;
  const candidates = atlas.search(part.headword, { tier: 'exact', classes: 'P' });
  return sharesOf(candidates, 1)
    .map((share, at) => ({ candidate: candidates[at], odds: share / (1 - share) }))
    .find(({ odds }) => odds >= RENOWN_ODDS);
}

function kindOf({ clues }: Part, atlas: Atlas): Nearness {
  const kind = clues.find((clue) => clue.type === 'fact' && clue.field === 'kind');
  return atlas.nearness('kinds', kind?.type === 'fact' ? String(kind.value) : undefined) ?? {};
}

/** The headword, the aliases, and the name that a cross-reference points to. */
function ownNames({ headword, clues, positionOf }: Part): string[] {
  const names = new Set(headword === null ? [] : [headword]);
  for (const clue of clues) {
    const isName = clue.type === 'alias' || (clue.type === 'see' && positionOf(clue) < HEADING_LENGTH);
    if (isName && clue.subject === undefined) names.add(clue.name);
  }
  return [...names].filter((name) => !isInitial(name)).slice(0, MOST_NAMES);
}

/** All that a pack and the gazetteers know of the land: where the corpus lies, and what its names may mean. */
import type { Circle, Gazetteer, NameMatch, NameSearch, NameTables, SearchOptions } from '../../gazetteer/index.ts';
import { PRIORITY } from '../../gazetteer/place.ts';
import { distanceKm, KM_PER_DEGREE, type Point, RADIANS, wrapped } from '../../runtime/spatial/sphere.ts';
import { type Candidate, distinct } from './candidate.ts';
import type { LocateSettings, Nearness, Region } from './settings.ts';
import { Units } from './units.ts';

/** The land on which one language's names are found, if the pack gives no region. */
const WIDEST_REGION_KM2 = 3e7;
/** A user lists a place because the corpus names it. */
const TRUST = { own: 4, pinned: 20 };
/** The fewest people that a unit's seat has today. */
const LEAST_TOWN = 500;
/** In a wider circle, some name is a letter off any other. */
const WIDEST_FUZZY_KM = 90;
const LEAST_SCORE = 0.5;
const GOOD_SCORE = 0.8;
/** A longer key is no rarer. */
const TELLING_LETTERS = 8;

/** Where to look for a name. Beyond `fuzzyKm` from the middle, only a good match could be believed. */
export interface SearchArea extends Circle {
  readonly fuzzyKm: number;
}

export class Atlas {
  readonly settings: LocateSettings;
  readonly units: Units;
  /** A circle round the pack's region, if it has one. */
  readonly region?: Circle;
  readonly regionKm2: number;
  readonly #names: NameSearch;

  constructor(gazetteer: Gazetteer, names: NameTables | undefined, settings: LocateSettings) {
    this.settings = settings;
    this.region = settings.region && circleRound(settings.region);
    this.#names = gazetteer.names({ ...names, region: this.region });
    this.regionKm2 = Math.min(WIDEST_REGION_KM2, settings.region ? areaOf(settings.region) : Infinity);
    this.units = new Units(settings, names ?? {}, (name) =>
      this.search(name, { tier: 'inflected', classes: 'P' })
        .filter(({ place }) => place && (place.population >= LEAST_TOWN || place.priority >= PRIORITY.own))
        .sort((a, b) => b.likeness * b.prominence - a.likeness * a.prominence)
        .at(0),
    );
  }

  loadIndexes(): void {
    this.#names.loadIndexes();
  }

  /** In the whole region, unless the options say otherwise. */
  search(name: string, options: SearchOptions): Candidate[] {
    const { region } = this.settings;
    const matches = this.#names.search(name, options);
    return (region ? matches.filter(({ place }) => place.extentKm > 0 || liesIn(region, place)) : matches).map(
      candidateOf,
    );
  }

  /** The same, but only as loosely as it takes to find a good match. */
  searchWidely(name: string, { classes, least = LEAST_SCORE }: SearchOptions): Candidate[] {
    return this.search(name, { classes, least, enough: GOOD_SCORE });
  }

  /** As loosely as it takes, and as the circles' sizes allow. */
  searchIn(circles: readonly SearchArea[], name: string, { classes, isBaseForm }: SearchOptions): Candidate[] {
    const find = (within: SearchArea): Candidate[] => {
      const { lat, lon, fuzzyKm } = within;
      const tier = fuzzyKm <= WIDEST_FUZZY_KM ? 'fuzzy' : 'variant';
      const fuzzyWithin = { lat, lon, radiusKm: fuzzyKm };
      return this.search(name, {
        classes,
        isBaseForm,
        tier,
        within,
        fuzzyWithin,
        least: LEAST_SCORE,
        enough: GOOD_SCORE,
      });
    };
    return circles.length === 1 ? find(circles[0]) : distinct(circles.flatMap(find));
  }

  /** What the pack says of a level or a kind, if anything. */
  nearness(table: 'levels' | 'kinds', key: string | undefined): Nearness | undefined {
    const all = this.settings[table];
    return all && key !== undefined && Object.hasOwn(all, key) ? all[key] : undefined;
  }
}

/** The looser a match and the shorter its key, the more places it would fit by chance. */
function likenessOf(score: number, letters: number): number {
  return score ** 9 * Math.exp((0.15 + 0.8 * (1 - score)) * Math.min(0, letters - TELLING_LETTERS));
}

function candidateOf({ place, score, reason, letters = TELLING_LETTERS }: NameMatch): Candidate {
  const { id, name, source, lat, lon, population, lines, extentKm } = place;
  return {
    id,
    name,
    source,
    lat,
    lon,
    place,
    match: reason,
    likeness: likenessOf(score, letters),
    prominence: 1 + population / 1000,
    trust: place.priority >= PRIORITY.pinned ? TRUST.pinned : place.priority >= PRIORITY.own ? TRUST.own : 1,
    // A distance may be to a town's edge or to its middle, and towns have grown since.
    extentKm: Math.max(1 + Math.sqrt(population) / 600, lines ? 0 : extentKm / 2),
    area: extentKm > 0 && !lines ? { lat, lon, radiusKm: extentKm } : undefined,
  };
}

/** In degrees, eastwards, across the antimeridian if need be. */
const widthOf = ({ west, east }: Region): number => (east > west ? east - west : east - west + 360);

function liesIn(region: Region, { lat, lon }: Point): boolean {
  return lat >= region.south && lat <= region.north && (lon - region.west + 360) % 360 <= widthOf(region);
}

function circleRound(region: Region): Circle | undefined {
  const { south, west, north } = region;
  if (widthOf(region) > 180) return undefined;
  const centre = { lat: (south + north) / 2, lon: wrapped(west + widthOf(region) / 2) };
  return { ...centre, radiusKm: Math.max(...[south, north].map((lat) => distanceKm(centre, { lat, lon: west }))) };
}

function areaOf(region: Region): number {
  const sines = Math.abs(Math.sin(region.north * RADIANS) - Math.sin(region.south * RADIANS));
  return Math.max(1, (widthOf(region) * sines * KM_PER_DEGREE ** 2) / RADIANS);
}

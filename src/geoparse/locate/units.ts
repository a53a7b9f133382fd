/** A pack's historical units: finds them by name, however garbled, and says how far each reaches. */
import { distance } from 'fastest-levenshtein';
import { memoize } from '../../base/memoize.ts';
import { groupBy } from '../../base/multimap.ts';
import { mean } from '../../base/statistics.ts';
import { Fault } from '../../fault.ts';
import type { Circle } from '../../gazetteer/index.ts';
import { fold, lower } from '../../gazetteer/names/fold.ts';
import { withOneSlipUndone } from '../../gazetteer/names/readings.ts';
import type { NameTables } from '../../gazetteer/names/tables.ts';
import { distanceKm, KM_PER_DEGREE, type Point, RADIANS } from '../../runtime/spatial/sphere.ts';
import type { Candidate } from './candidate.ts';
import type { LocateSettings, Unit } from './settings.ts';

/** What is left of a unit's likeness after each wrong letter. A known slip of OCR counts as half of one. */
const KEPT_BY_EDIT = 0.03;
/** A name of this many letters may have one more wrong. */
const LETTERS_PER_EDIT = 3;
const SHORTEST_STEM = 4;
const MOST_EDITS = 3;
const LONGEST_NAME = 100;
const MOST_CANDIDATES = 6;
const RAYS = 16;
/** As multiples of the mean distance to the nearest seats. */
const LONGEST_RAY = 0.85;
const OPEN_RAY = 2;
/** True borders stray from those halfway between the seats, so a unit's circle is this much wider than they make it. */
const LEEWAY = 1.4;
const NEIGHBOURS = 5;
/** Seats that are nearer are one town, under which the table has two names. */
const SAME_SEAT_KM = 5;
/** For a table that has too few units to show their spacing. */
const USUAL_RADIUS_KM = 30;
const WIDEST_SPACING_KM = 150;
const NAMES_REMEMBERED = 5_000;

export class Units {
  readonly #units: readonly Unit[];
  readonly #levels: NonNullable<LocateSettings['levels']>;
  readonly #byLevel: ReadonlyMap<string, readonly Unit[]>;
  readonly #confusions: readonly (readonly [printed: string, meant: string])[];
  readonly #townCalled: (name: string) => Point | undefined;
  readonly #seatOf: (unit: Unit) => Point;
  readonly #areaOf = memoize((unit: Unit) => this.#measure(unit));
  readonly #found = memoize((request: string) => this.#search(request), NAMES_REMEMBERED);

  /** `townCalled` finds the seats that the table gives no position, and those by whose names the text calls units. */
  constructor(
    { units = [], levels = {} }: LocateSettings,
    names: NameTables,
    townCalled: (name: string) => Point | undefined,
  ) {
    this.#units = units;
    this.#townCalled = townCalled;
    this.#levels = levels;
    this.#byLevel = groupBy(units, ({ level }) => level);
    this.#confusions = Object.entries(names.confusions ?? {}).flatMap(([printed, all]) =>
      all.map((meant) => [printed, meant] as const),
    );
    this.#seatOf = memoize(({ name, seat, lat, lon }: Unit) => {
      const point = lat === undefined || lon === undefined ? townCalled(seat) : { lat, lon };
      if (point) return point;
      throw new Fault(`no gazetteer has "${seat}", the seat of "${name}"; give its lat and lon in the pack's units`);
    });
  }

  hasLevel(level: string): boolean {
    return this.#byLevel.has(level);
  }

  /** The likeliest first. A unit of another level counts as one letter off. */
  find(name: string, level: string): readonly Candidate[] {
    return name.length > LONGEST_NAME ? [] : this.#found(`${level}\t${name}`);
  }

  #search(request: string): Candidate[] {
    const [level, name] = request.split('\t');
    const folded = fold(name);
    const peers = this.#byLevel.get(level) ?? [];
    const same = peers.filter((unit) => fold(unit.name) === folded);
    if (same.length > 0) return same.map((unit) => this.#candidate(unit, lower(unit.name) === lower(name) ? 0 : 0.5));

    const town = this.#townCalled(name);
    const seated = peers.filter((unit) => town && distanceKm(town, this.#seatOf(unit)) < SAME_SEAT_KM);
    if (seated.length > 0) return [this.#candidate(seated[0], 0)];

    const most = Math.min(MOST_EDITS, Math.floor(folded.length / LETTERS_PER_EDIT));
    const mended = this.#misreadings(name.toLowerCase()).map(fold);
    // A unit may be called by its town's name, with which its own begins.
    const stem = fold(name.split(/[\s-]/)[0]).slice(0, -1);
    const near = this.#units.flatMap((unit) => {
      const key = fold(unit.name);
      const begun = stem.length < SHORTEST_STEM ? Infinity : 1.5 * distance(stem, key.slice(0, stem.length)) + 1.5;
      const plain = Math.min(distance(folded, key), begun);
      if (plain > most + 2) return [];
      const least = mended.reduce((fewest, each) => Math.min(fewest, distance(each, key) + 0.5), plain);
      const edits = least + (unit.level === level ? 0 : 1);
      return edits <= most + 0.5 ? { unit, edits } : [];
    });
    near.sort((a, b) => a.edits - b.edits);
    return near
      .filter(({ edits }, at) => at < MOST_CANDIDATES && edits <= near[0].edits + 1)
      .map(({ unit, edits }) => this.#candidate(unit, edits));
  }

  #misreadings(name: string): string[] {
    return this.#confusions.flatMap(([printed, meant]) => withOneSlipUndone(name, printed, meant));
  }

  #candidate(unit: Unit, edits: number): Candidate {
    const { lat, lon } = this.#seatOf(unit);
    return {
      id: `${unit.level}:${unit.name}`,
      name: unit.radiusKm === undefined ? unit.seat : unit.name,
      source: 'units',
      lat,
      lon,
      match: `seat of the ${unit.level} "${unit.name}"${edits > 0 ? ', which is spelt much alike' : ''}`,
      likeness: KEPT_BY_EDIT ** edits,
      prominence: 1,
      trust: unit.weight ?? 1,
      extentKm: 1,
      area: this.#areaOf(unit),
    };
  }

  #measure(unit: Unit): Circle {
    const { lat, lon } = this.#seatOf(unit);
    if (unit.radiusKm !== undefined) return { lat, lon, radiusKm: unit.radiusKm };
    const seats = this.#seatsIn(unit, [unit]);
    if (seats.length < 2) return this.#landAmongNeighbours(unit);
    const centre = { lat: mean(seats.map((seat) => seat.lat)), lon: mean(seats.map((seat) => seat.lon)) };
    // The points of a disc are two thirds of its radius from the centre, on average.
    const radiusKm = 1.5 * mean(seats.map((seat) => distanceKm(centre, seat))) + USUAL_RADIUS_KM / 2;
    return { ...centre, radiusKm };
  }

  /** Those of all the units that it holds, under any of its names. */
  #seatsIn(unit: Unit, lineage: readonly Unit[]): Point[] {
    const names = (this.#byLevel.get(unit.level) ?? [])
      .filter(({ seat }) => seat === unit.seat)
      .map(({ name }) => name);
    return this.#units
      .filter((each) => names.includes(each.parent ?? '') && !lineage.includes(each))
      .flatMap((child) => [this.#seatOf(child), ...this.#seatsIn(child, [...lineage, child])]);
  }

  /** Seats are seldom central. The land that is nearer to this one than to any other is a better guess. */
  #landAmongNeighbours(unit: Unit): Circle {
    const seat = this.#seatOf(unit);
    const narrowing = Math.cos(seat.lat * RADIANS);
    const peers = (this.#byLevel.get(unit.level) ?? [])
      .filter(({ lat = seat.lat }) => Math.abs(lat - seat.lat) * KM_PER_DEGREE < WIDEST_SPACING_KM)
      .map(this.#seatOf)
      .map(({ lat, lon }) => ({ x: (lon - seat.lon) * narrowing * KM_PER_DEGREE, y: (lat - seat.lat) * KM_PER_DEGREE }))
      .map(({ x, y }) => ({ x, y, km: Math.sqrt(x * x + y * y) }))
      .filter(({ km }) => km > SAME_SEAT_KM && km < WIDEST_SPACING_KM);
    const spacings = [...new Set(peers.map(({ km }) => km))].sort((a, b) => a - b).slice(0, NEIGHBOURS);
    // Half of a disc lies within its radius over √2.
    if (spacings.length < 3) {
      return { ...seat, radiusKm: Math.SQRT2 * (this.#levels[unit.level]?.km ?? USUAL_RADIUS_KM) };
    }

    // Each ray ends halfway to another seat. One that meets none runs out to sea, or off the table's land.
    const spacingKm = mean(spacings);
    let [area, east, north] = [0, 0, 0];
    for (let ray = 0; ray < RAYS; ray++) {
      const [dx, dy] = [Math.sin((2 * Math.PI * ray) / RAYS), Math.cos((2 * Math.PI * ray) / RAYS)];
      let length = Infinity;
      for (const { x, y, km } of peers) {
        if (x * dx + y * dy > 0) length = Math.min(length, (km * km) / (2 * (x * dx + y * dy)));
      }
      length = length > OPEN_RAY * spacingKm ? spacingKm / 3 : Math.min(length, LONGEST_RAY * spacingKm);
      area += length ** 2;
      east += (2 / 3) * length ** 3 * dx;
      north += (2 / 3) * length ** 3 * dy;
    }
    return {
      lat: seat.lat + north / area / KM_PER_DEGREE,
      lon: seat.lon + east / area / KM_PER_DEGREE / narrowing,
      radiusKm: LEEWAY * Math.sqrt(area / RAYS),
    };
  }
}

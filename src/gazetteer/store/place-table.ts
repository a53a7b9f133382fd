import { bisect } from '../../base/bisect.ts';
import { memoize } from '../../base/memoize.ts';
import { distanceKm, KM_PER_DEGREE } from '../../runtime/spatial/sphere.ts';
import { distanceToPlaceKm } from '../geometry.ts';
import type { KeyColumns } from '../names/key-index.ts';
import type { Circle, FeatureClass, Place } from '../place.ts';
import { bandsCovering, cellsCovering, type Run } from './cells.ts';
import { bytesOf } from './columns.ts';
import { FIELDS_BEFORE_NAMES, type PlaceColumns, UNITS_PER_DEGREE, WIDE_CELL } from './place-columns.ts';

/** The places of one source, as plain data that can be posted to a worker thread. */
export interface Layer {
  readonly source: string;
  readonly priority: number;
  /** A digest of the source's content. A layer without one lives in memory only. */
  readonly version?: string;
  readonly columns: PlaceColumns;
  /** The key indexes loaded so far, by the digest of their spelling. */
  readonly keys: Map<string, KeyColumns>;
}

const NEWLINE = 0x0a;
const PLACES_REMEMBERED = 8_000;

/** Reads a layer's rows. A `Place` is made only for a row that is asked for. */
export class PlaceTable {
  readonly layer: Layer;
  readonly size: number;
  /** The rows of lines and areas. */
  readonly wide: Run;
  readonly place = memoize((row: number) => this.#read(row), PLACES_REMEMBERED);
  readonly #text: Buffer;
  readonly #firstRowOfBand = memoize((cell: number) => this.#firstRowFrom(cell));

  constructor(layer: Layer) {
    this.layer = layer;
    this.size = layer.columns.cells.length;
    this.wide = [0, this.#firstRowFrom(WIDE_CELL + 1)];
    this.#text = bytesOf(layer.columns.text);
  }

  /** The main name first. */
  names(row: number): string[] {
    return this.#fields(row).slice(FIELDS_BEFORE_NAMES);
  }

  id(row: number): string {
    const start = this.layer.columns.starts[row];
    return this.#text.toString('utf8', start, this.#text.indexOf('\t', start));
  }

  /** True only if no place reaches into the circle. It costs far less than a search. */
  liesOutside(circle: Circle): boolean {
    const { bounds } = this.layer.columns;
    return distanceKm(circle, bounds) > circle.radiusKm + bounds.radiusKm;
  }

  /** Runs of rows that include all which reach into the circle. */
  rowsAround(circle?: Circle): Run[] {
    if (!circle) return [[0, this.size]];
    const runs = [this.wide];
    const [first, last] = this.rowsAlong(circle);
    if (first === last) return runs;
    for (const [from, to] of cellsCovering(circle)) {
      const start = this.#firstRowFrom(from, first, last);
      runs.push([start, this.#firstRowFrom(to, start, last)]);
    }
    return runs;
  }

  /** One run that includes the points in the circle, and all others of their latitudes. It costs next to nothing. */
  rowsAlong(circle: Circle): Run {
    const [from, to] = bandsCovering(circle);
    return [this.#firstRowOfBand(from), this.#firstRowOfBand(to)];
  }

  /** Whether the row is a line, an area or a place of this many people. */
  isProminent(row: number, minPopulation: number): boolean {
    return row < this.wide[1] || this.layer.columns.populations[row] >= minPopulation;
  }

  /** Whether the row is of one of these classes and reaches into the circle, where either is given. */
  admits(row: number, classes?: string, circle?: Circle): boolean {
    if (classes && !classes.includes(this.#featureClass(row))) return false;
    if (!circle) return true;
    if (row < this.wide[1]) {
      const place = this.place(row);
      if (distanceKm(circle, place) > circle.radiusKm + place.extentKm) return false;
      return distanceToPlaceKm(circle, place) <= circle.radiusKm;
    }
    const { lats, lons } = this.layer.columns;
    const lat = lats[row] / UNITS_PER_DEGREE;
    if (Math.abs(lat - circle.lat) * KM_PER_DEGREE > circle.radiusKm) return false;
    return distanceKm(circle, { lat, lon: lons[row] / UNITS_PER_DEGREE }) <= circle.radiusKm;
  }

  #featureClass(row: number): FeatureClass {
    return String.fromCharCode(this.layer.columns.classes[row]) as FeatureClass;
  }

  #firstRowFrom(cell: number, low = 0, high = this.size): number {
    const { cells } = this.layer.columns;
    return bisect(low, high, (row) => cells[row] < cell);
  }

  #fields(row: number): string[] {
    const start = this.layer.columns.starts[row];
    return this.#text.toString('utf8', start, this.#text.indexOf(NEWLINE, start)).split('\t');
  }

  #read(row: number): Place {
    const { columns, source, priority } = this.layer;
    const [id, featureCode, country, extent, course, name, ...otherNames] = this.#fields(row);
    const place: Place = {
      id,
      name,
      otherNames,
      lat: columns.lats[row] / UNITS_PER_DEGREE,
      lon: columns.lons[row] / UNITS_PER_DEGREE,
      featureClass: this.#featureClass(row),
      featureCode,
      country,
      population: columns.populations[row],
      source,
      priority,
      extentKm: Number(extent),
    };
    if (!course) return place;
    const lines = JSON.parse(course) as [number, number][][];
    return { ...place, lines: lines.map((line) => line.map(([lat, lon]) => ({ lat, lon }))) };
  }
}

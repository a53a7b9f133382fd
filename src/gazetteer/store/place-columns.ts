/** Packs places into columns. `PlaceTable` reads them. */
import { azimuth, destination, distanceKm, type Point } from '../../runtime/spatial/sphere.ts';
import type { Circle, PlaceRecord } from '../place.ts';
import { cellOf } from './cells.ts';
import { type Column, ColumnWriter, TextWriter } from './columns.ts';

/** A row a place, sorted by cell. Lines and areas lie in no one cell: they come first, in `WIDE_CELL`. */
export interface PlaceColumns {
  readonly cells: Int32Array;
  /** In millionths of a degree. */
  readonly lats: Int32Array;
  readonly lons: Int32Array;
  /** The code of the feature class's letter. */
  readonly classes: Uint8Array;
  readonly populations: Uint32Array;
  /** Where the row's line of `text` starts. */
  readonly starts: Uint32Array;
  /** A line a place, its fields parted by tabs: id, feature code, country, extent, lines in JSON, then its names. */
  readonly text: Uint8Array;
  /** Holds all the places, with their extents. */
  readonly bounds: Circle;
}

export const UNITS_PER_DEGREE = 1e6;
export const WIDE_CELL = -1;
export const FIELDS_BEFORE_NAMES = 5;

/** Covers the rounding of a point. */
const MARGIN_KM = 0.001;
const MOST_PEOPLE = 2 ** 32 - 1;
/** A cell and a row are sorted as one double; the row takes its low 28 bits. */
const ROW_RANGE = 2 ** 28;

export class PlaceWriter {
  readonly #cells = new ColumnWriter<Int32Array>(Int32Array);
  readonly #lats = new ColumnWriter<Int32Array>(Int32Array);
  readonly #lons = new ColumnWriter<Int32Array>(Int32Array);
  readonly #classes = new ColumnWriter<Uint8Array>(Uint8Array);
  readonly #populations = new ColumnWriter<Uint32Array>(Uint32Array);
  readonly #starts = new ColumnWriter<Uint32Array>(Uint32Array);
  readonly #text: TextWriter;
  readonly #namesakes = new Map<string, number>();
  readonly #source: string;
  #bounds?: Circle;

  /** `source` begins the id of each record that has none. `bytes` is its size, if that is known. */
  constructor(source: string, bytes?: number) {
    this.#text = new TextWriter(bytes);
    this.#source = source;
  }

  add(record: PlaceRecord): void {
    const { name, otherNames = [], featureClass = 'P', featureCode = '', country = '', extentKm, lines } = record;
    const [lat, lon] = [Math.round(record.lat * UNITS_PER_DEGREE), Math.round(record.lon * UNITS_PER_DEGREE)];
    this.#cells.push(extentKm ? WIDE_CELL : cellOf(lat / UNITS_PER_DEGREE, lon / UNITS_PER_DEGREE));
    this.#lats.push(lat);
    this.#lons.push(lon);
    this.#classes.push(featureClass.charCodeAt(0));
    this.#populations.push(Math.min(record.population ?? 0, MOST_PEOPLE));
    this.#starts.push(this.#text.length);
    this.#bounds = enclose(this.#bounds, { lat: record.lat, lon: record.lon, radiusKm: (extentKm ?? 0) + MARGIN_KM });

    const course = lines ? JSON.stringify(lines.map((line) => line.map((point) => [point.lat, point.lon]))) : '';
    const names = new Set([name, ...otherNames.filter(Boolean)]);
    const fields = [record.id ?? this.#idFor(name), featureCode, country, String(extentKm || ''), course, ...names];
    const line = fields.map((field) => field.replace(/[\t\r\n]+/g, ' ')).join('\t');
    this.#text.write(`${line.normalize()}\n`);
  }

  finish(): PlaceColumns {
    const cells = this.#cells.finish();
    const order = new Float64Array(cells).map((cell, row) => (cell - WIDE_CELL) * ROW_RANGE + row).sort();
    const rows = new Uint32Array(order.map((key) => key % ROW_RANGE));
    const sorted = <C extends Column>(column: C): C => {
      const unsorted = column.slice();
      for (let row = 0; row < rows.length; row++) column[row] = unsorted[rows[row]];
      return column;
    };
    return {
      cells: sorted(cells),
      lats: sorted(this.#lats.finish()),
      lons: sorted(this.#lons.finish()),
      classes: sorted(this.#classes.finish()),
      populations: sorted(this.#populations.finish()),
      starts: sorted(this.#starts.finish()),
      text: this.#text.finish(),
      bounds: this.#bounds ?? { lat: 0, lon: 0, radiusKm: 0 },
    };
  }

  /** Made of the name and not the row, so that it outlives the sorting of a user's list. */
  #idFor(name: string): string {
    const count = (this.#namesakes.get(name) ?? 0) + 1;
    this.#namesakes.set(name, count);
    return `${this.#source}:${name}${count > 1 ? `#${count}` : ''}`;
  }
}

/** The circle that holds both. It moves towards the newcomer, so as to grow by half as much. */
function enclose(bounds: Circle | undefined, newcomer: Circle): Circle {
  if (!bounds) return newcomer;
  const reach = (centre: Point, circle: Circle): number => distanceKm(centre, circle) + circle.radiusKm;
  const excess = reach(bounds, newcomer) - bounds.radiusKm;
  if (excess <= 0) return bounds;
  const centre = destination(bounds, azimuth(bounds, newcomer), excess / 2);
  return { ...centre, radiusKm: Math.max(reach(centre, bounds), reach(centre, newcomer)) };
}

export function packPlaces(records: Iterable<PlaceRecord>, source: string): PlaceColumns {
  const writer = new PlaceWriter(source);
  for (const record of records) writer.add(record);
  return writer.finish();
}

import { memoize } from '../base/memoize.ts';
import type { Fault } from '../fault.ts';
import { mergeDuplicates } from './duplicates.ts';
import { NameSearch, type Searched } from './names/search.ts';
import type { NameTables } from './names/tables.ts';
import { type Circle, type Place, type PlaceRecord, PRIORITY } from './place.ts';
import type { OnProgress } from './progress.ts';
import { packPlaces } from './store/place-columns.ts';
import { type Layer, PlaceTable } from './store/place-table.ts';

/** A gazetteer as it is posted to a worker thread. Its columns are shared, not copied. */
export type SharedGazetteer = readonly Layer[];

export interface SourceSummary {
  readonly name: string;
  /** A digest of its content; none for places that a program supplied. */
  readonly version?: string;
  readonly places: number;
}

export interface PlaceFilter {
  /** Feature classes, such as `'PA'`. */
  readonly classes?: string;
  readonly minPopulation?: number;
}

const NO_TABLES: NameTables = {};
const SEARCHES_REMEMBERED = 8;

/** Places from any number of sources, searched as one. It never changes. */
export class Gazetteer {
  /** The rows of its sources that could not be read. All others were. */
  readonly faults: readonly Fault[];
  readonly #tables: readonly PlaceTable[];
  readonly #onProgress?: OnProgress;
  readonly #searches: (names: Searched) => NameSearch;

  constructor(layers: readonly Layer[], faults: readonly Fault[] = [], onProgress?: OnProgress) {
    this.#tables = layers.map((layer) => new PlaceTable(layer));
    this.#searches = memoize((names) => new NameSearch(this.#tables, names, onProgress), SEARCHES_REMEMBERED);
    this.#onProgress = onProgress;
    this.faults = faults;
  }

  static from(shared: SharedGazetteer): Gazetteer {
    return new Gazetteer(shared);
  }

  /** Call `names` first, and the workers share its index too. */
  share(): SharedGazetteer {
    return this.#tables.map((table) => table.layer);
  }

  get sources(): SourceSummary[] {
    return this.#tables.map(({ layer, size }) => ({ name: layer.source, version: layer.version, places: size }));
  }

  /** The first use of some tables on a source indexes its names, which takes seconds; the index is then cached. */
  names(tables: Searched = NO_TABLES): NameSearch {
    return this.#searches(tables);
  }

  /** The places in a circle, and the lines and areas that reach into it, each once. */
  within(circle: Circle, { classes, minPopulation = 0 }: PlaceFilter = {}): Place[] {
    const found = [];
    for (const table of this.#tables) {
      for (const [from, to] of table.rowsAround(circle)) {
        for (let row = from; row < to; row++) {
          if (table.layer.columns.populations[row] < minPopulation || !table.admits(row, classes, circle)) continue;
          const place = table.place(row);
          found.push({ place, name: place.name });
        }
      }
    }
    return mergeDuplicates(found).map(({ place }) => place);
  }

  /** The rivers and roads whose course is known and passes through a circle. */
  lines(circle: Circle): Place[] {
    return this.#tables.flatMap((table) => {
      const rows = Array.from({ length: table.wide[1] }, (_, row) => row);
      return rows
        .filter((row) => table.admits(row, undefined, circle))
        .map(table.place)
        .filter((place) => place.lines);
    });
  }

  /** This gazetteer and some more places, such as pinned ones or those that a service found. */
  withPlaces(records: Iterable<PlaceRecord>, source: string, priority: number = PRIORITY.own): Gazetteer {
    const layer = { source, priority, columns: packPlaces(records, source), keys: new Map() };
    return new Gazetteer([...this.share(), layer], this.faults, this.#onProgress);
  }
}

/** A gazetteer of just these places, in memory. */
export function gazetteerOf(
  records: Iterable<PlaceRecord>,
  source = 'list',
  priority: number = PRIORITY.public,
): Gazetteer {
  return new Gazetteer([]).withPlaces(records, source, priority);
}

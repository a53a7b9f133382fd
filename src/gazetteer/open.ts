import { basename, resolve } from 'node:path';
import { Fault } from '../fault.ts';
import { shipped } from '../shipped.ts';
import { addedCountries, countryFile } from './countries.ts';
import { Gazetteer } from './gazetteer.ts';
import { PRIORITY } from './place.ts';
import type { IndexedPart, IndexOptions } from './sources/index-part.ts';
import { type Part, partsUnder } from './sources/survey.ts';
import { CacheEntry, digest } from './store/cache.ts';
import { readColumnFile } from './store/column-file.ts';
import type { PlaceColumns } from './store/place-columns.ts';
import type { Layer } from './store/place-table.ts';

export interface GazetteerOptions extends IndexOptions {
  /** Files and folders of GeoNames dumps, GeoJSON, and tables with `name`, `lat` and `lon`. */
  readonly sources?: readonly string[];
  /** Whether to include the built-in gazetteer and the countries added with `rulec gazetteer add`. The default is yes. */
  readonly defaults?: boolean;
}

export const BUILT_IN_FILE = shipped('generated/gazetteer.rulec');

/** Indexes each source that is not in the cache. Throws a `Fault` for a file of which nothing can be read. */
export async function openGazetteer(options: GazetteerOptions = {}): Promise<Gazetteer> {
  const { sources = [], defaults = true } = options;
  const layers = defaults ? [builtInLayer()] : [];
  const faults: Fault[] = [];
  for (const part of await partsInOrder([...(defaults ? addedCountries().map(countryFile) : []), ...sources])) {
    const referred = part.format === 'alternate names' ? layers.filter((layer) => layer.priority < PRIORITY.own) : [];
    const isOwn = part.format === 'table' || part.format === 'geojson';
    const version = digest(
      part.hash,
      part.member,
      isOwn && options.encoding,
      referred.map((layer) => layer.version),
    );
    const entry = new CacheEntry<IndexedPart>('places', version);
    const { rejected, ...columns } = entry.read() ?? entry.write(await index(part, referred, options));

    layers.push({
      source: basename(part.file),
      priority: isOwn ? PRIORITY.own : PRIORITY.public,
      version,
      columns,
      keys: new Map(),
    });
    for (const { reason, file = '', line, column } of rejected)
      faults.push(new Fault(reason, { file: part.file + file, line, column }));
  }
  return new Gazetteer(layers, faults, options.onProgress);
}

/** Each once, and the tables of alternate names after all the places that they may name. */
async function partsInOrder(paths: readonly string[]): Promise<Part[]> {
  const parts = new Map<string, Part>();
  for (const path of paths) for (const part of await partsUnder(path)) parts.set(resolve(part.file, part.member), part);
  const lateness = (part: Part): number => Number(part.format === 'alternate names');
  return [...parts.values()].sort((a, b) => lateness(a) - lateness(b));
}

async function index(part: Part, referred: readonly Layer[], options: IndexOptions): Promise<IndexedPart> {
  const { indexPart } = await import('./sources/index-part.ts');
  return indexPart(part, referred, options);
}

function builtInLayer(): Layer {
  try {
    const { version, ...columns } = readColumnFile(BUILT_IN_FILE) as PlaceColumns & { version: string };
    return { source: 'built-in', priority: PRIORITY.builtIn, version, columns, keys: new Map() };
  } catch {
    throw new Fault('the built-in gazetteer is missing or damaged; install or build rulec again', {
      file: BUILT_IN_FILE,
    });
  }
}

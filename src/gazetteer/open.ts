import { basename, resolve } from 'node:path';
import { Fault } from '../fault.ts';
import { ALWAYS_UTF8 } from '../formats/text.ts';
import { shipped } from '../shipped.ts';
import { addedCountries, countryFile } from './countries.ts';
import { Gazetteer } from './gazetteer.ts';
import { PRIORITY } from './place.ts';
import type { OnProgress } from './progress.ts';
import type { IndexedPart } from './sources/index-part.ts';
import { type Part, partsUnder } from './sources/survey.ts';
import { CacheEntry, digest } from './store/cache.ts';
import { readColumnFile } from './store/column-file.ts';
import type { PlaceColumns } from './store/place-columns.ts';
import type { Layer } from './store/place-table.ts';

export interface GazetteerOptions {
  /** A pack, whose own gazetteers are then included. */
  readonly pack?: { readonly gazetteers: readonly string[] };
  /** Files and folders of GeoNames dumps, GeoJSON, and tables with `name`, `lat` and `lon`. */
  readonly sources?: readonly string[];
  /** Whether to include the built-in gazetteer and the countries added with `rulec gazetteer add`. The default is yes. */
  readonly defaults?: boolean;
  /** Of the tables among `sources`. The default is UTF-8, which all other files are. */
  readonly encoding?: string;
  readonly onProgress?: OnProgress;
}

export const BUILT_IN_FILE = shipped('generated/gazetteer.rulec');

/** Indexes each source that is not in the cache. Throws a `Fault` for a file of which nothing can be read. */
export async function openGazetteer(options: GazetteerOptions = {}): Promise<Gazetteer> {
  const { defaults = true, onProgress } = options;
  const layers = defaults ? [builtInLayer()] : [];
  const faults: Fault[] = [];
  for (const part of await partsInOrder(options)) {
    const referred = part.format === 'alternate names' ? layers.filter((layer) => layer.priority < PRIORITY.own) : [];
    const isOwn = part.format === 'table' || part.format === 'geojson';
    const version = digest(
      part.hash,
      part.member,
      part.encoding,
      referred.map((layer) => layer.version),
    );
    const entry = new CacheEntry<IndexedPart>('places', version);
    const { rejected, ...columns } = entry.read() ?? entry.write(await index(part, referred, onProgress));

    layers.push({
      source: basename(part.file),
      priority: isOwn ? PRIORITY.own : PRIORITY.public,
      version,
      columns,
      keys: new Map(),
    });
    for (const { reason, file = '', line, column } of rejected) {
      faults.push(new Fault(reason, { file: part.file + file, line, column }));
    }
  }
  return new Gazetteer(layers, faults, onProgress);
}

/** Each once, and the tables of alternate names after all the places that they may name. */
async function partsInOrder({ pack, sources = [], defaults = true, encoding }: GazetteerOptions): Promise<Part[]> {
  const standing = [...(defaults ? addedCountries().map(countryFile) : []), ...(pack?.gazetteers ?? [])];
  const parts = new Map<string, Part>();
  for (const path of [...standing, ...sources]) {
    const found = await partsUnder(path, standing.includes(path) ? ALWAYS_UTF8 : encoding);
    for (const part of found) parts.set(resolve(part.file, part.member), part);
  }
  const lateness = (part: Part): number => Number(part.format === 'alternate names');
  return [...parts.values()].sort((a, b) => lateness(a) - lateness(b));
}

async function index(part: Part, referred: readonly Layer[], onProgress?: OnProgress): Promise<IndexedPart> {
  const { indexPart } = await import('./sources/index-part.ts');
  return indexPart(part, referred, onProgress);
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

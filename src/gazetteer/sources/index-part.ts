/** Turns one gazetteer file into columns. Only a run that misses the cache loads this module and the readers. */
import { basename } from 'node:path';
import { Fault, type Whereabouts } from '../../fault.ts';
import { type PlaceColumns, PlaceWriter } from '../store/place-columns.ts';
import { type Layer, PlaceTable } from '../store/place-table.ts';
import { membersOf } from './archive.ts';
import { readGeoJson } from './geojson.ts';
import { readAlternateNames, readPlaces } from './geonames.ts';
import { counted, type OnProgress } from '../progress.ts';
import type { Input, Sink } from './reader.ts';
import type { Format, Part } from './survey.ts';
import { readTable } from './table.ts';

export interface IndexedPart extends PlaceColumns {
  /** The bad rows, reported again on each run. `file` is what follows the path, since that may change. */
  readonly rejected: readonly (Whereabouts & { readonly reason: string })[];
}

export interface IndexOptions {
  /** Of CSV, TSV and GeoJSON files. The default is UTF-8, which GeoNames' dumps always are. */
  readonly encoding?: string;
  readonly onProgress?: OnProgress;
}

const MOST_REJECTIONS_LISTED = 100;

/** `layers` are those to which a table of alternate names may refer. */
export async function indexPart(part: Part, layers: readonly Layer[], options: IndexOptions): Promise<IndexedPart> {
  const writer = new PlaceWriter(basename(part.member));
  const rejected: IndexedPart['rejected'][number][] = [];
  let rejections = 0;
  const sink: Sink = {
    add: (record) => writer.add(record),
    reject: ({ reason, whereabouts }) => {
      if (++rejections > MOST_REJECTIONS_LISTED) return;
      rejected.push({ reason, ...whereabouts, file: whereabouts.file?.slice(part.file.length) });
    },
  };

  for await (const { name, file, size, open } of membersOf(part.file)) {
    if (name !== part.member) continue;
    const chunks = counted(open(), `Indexing ${basename(part.file)}`, size, options.onProgress);
    await read(part.format, { file, size, chunks, encoding: options.encoding }, sink, layers);
    if (rejections > rejected.length) rejected.push({ reason: `${rejections - rejected.length} more rows are bad` });
    return { ...writer.finish(), rejected };
  }
  throw new Fault('changed while it was being read', { file: part.file });
}

function read(format: Format, input: Input, sink: Sink, layers: readonly Layer[]): Promise<void> {
  switch (format) {
    case 'places':
      return readPlaces(input, sink);
    case 'alternate names':
      return readAlternateNames(
        input,
        sink,
        layers.map((layer) => new PlaceTable(layer)),
      );
    case 'geojson':
      return readGeoJson(input, sink);
    case 'table':
      return readTable(input, sink);
  }
}

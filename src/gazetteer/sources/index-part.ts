/** Turns one gazetteer file into columns. Only a run that misses the cache loads this module and the readers. */
import { basename } from 'node:path';
import { Fault, type Whereabouts } from '../../fault.ts';
import type { PlaceRecord } from '../place.ts';
import { type PlaceColumns, PlaceWriter } from '../store/place-columns.ts';
import { type Layer, PlaceTable } from '../store/place-table.ts';
import { membersOf } from './archive.ts';
import { readGeoJson } from './geojson.ts';
import { readAlternateNames, readPlaces } from './geonames.ts';
import { counted, type OnProgress } from '../progress.ts';
import type { Input, Sink } from './reader.ts';
import type { Format, Part } from './survey.ts';
import { readTable } from './table.ts';

/** A bad row. Its `file` is only what follows the source's path, since the source may move. */
interface Rejection extends Whereabouts {
  readonly reason: string;
}

export interface IndexedPart extends PlaceColumns {
  /** Kept, to be reported again on each run. */
  readonly rejected: readonly Rejection[];
}

const MOST_REJECTIONS_LISTED = 100;

/** `layers` are those to which a table of alternate names may refer. */
export async function indexPart(part: Part, layers: readonly Layer[], onProgress?: OnProgress): Promise<IndexedPart> {
  for await (const { name, file, size, open } of membersOf(part.file)) {
    if (name !== part.member) continue;
    const chunks = counted(open(), `Indexing ${basename(part.file)}`, size, onProgress);
    const collector = new Collector(part, size);
    await read(part.format, { file, size, chunks, encoding: part.encoding }, collector, layers);
    return collector.finish();
  }
  throw new Fault('changed while it was being read', { file: part.file });
}

class Collector implements Sink {
  readonly #writer: PlaceWriter;
  readonly #path: string;
  readonly #listed: Rejection[] = [];
  #unlisted = 0;

  constructor(part: Part, size: number) {
    this.#writer = new PlaceWriter(basename(part.member), size);
    this.#path = part.file;
  }

  add(record: PlaceRecord): void {
    this.#writer.add(record);
  }

  reject({ reason, whereabouts }: Fault): void {
    if (this.#listed.length === MOST_REJECTIONS_LISTED) this.#unlisted++;
    else this.#listed.push({ reason, ...whereabouts, file: whereabouts.file?.slice(this.#path.length) });
  }

  finish(): IndexedPart {
    const rest = this.#unlisted > 0 ? [{ reason: `${this.#unlisted} more rows are bad` }] : [];
    return { ...this.#writer.finish(), rejected: [...this.#listed, ...rest] };
  }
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

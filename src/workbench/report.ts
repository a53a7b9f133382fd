/** `--format html`: one page that holds a whole run, and needs nothing else. */
import type { TokenCount } from '../authoring/coverage/tokens.ts';
import { describeVersions, type Result, type WriteOptions } from '../formats/result.ts';
import type { Gazetteer } from '../gazetteer/index.ts';
import type { Geoparsed } from '../geoparse/geocode/geoparsed.ts';
import type { Pack } from '../packs/index.ts';
import type { Document } from '../runtime/index.ts';
import { explainEntry } from './explain/entries.ts';
import { explainPlaces } from './explain/places.ts';
import { readingOf, totalCoverage } from './explain/readings.ts';
import { surroundingsOf } from './explain/surroundings.ts';
import { data, frame, packed } from './html.ts';
import { BLOCK_SIZE, type Cargo, type Explained, type Gold, type Shelf, type Site } from './model.ts';

export interface ReportOptions extends WriteOptions {
  readonly title: string;
  readonly pack: Pack;
  /** Its towns and rivers are drawn. */
  readonly gazetteer?: Gazetteer;
  /** For `geoparse`: its lines alone have no candidates, route or trips. */
  readonly geoparsed?: Geoparsed;
  readonly gold?: Gold;
}

/** Phrases and clues, which are most of a page, are written as they come. */
export async function* writeReport(
  results: Iterable<Result> | AsyncIterable<Result>,
  options: ReportOptions,
): AsyncGenerator<string> {
  const { job, title, pack, gazetteer, geoparsed, gold } = options;
  const [head, tail] = frame('report', title, job !== 'parse');
  const [readings, evidence] = [new Packer('readings'), new Packer('evidence')];
  const documents: Document[] = [];
  const coverages: TokenCount[] = [];
  const sites: Site[] = [];
  const keep = (explained: Explained): string => {
    sites.push({ ...explained.site, gold: gold?.(explained.site, documents) });
    return evidence.add(explained.evidence);
  };

  yield head;
  for await (const result of results) {
    const { id, text, headword } = result.document;
    const reading = readingOf(pack.matcher, result.document);
    documents.push({ id, text, headword });
    coverages.push(reading.coverage);
    yield readings.add(reading);
    if (result.job === 'locate') yield* explainEntry(result.line, result.document, documents.length - 1).map(keep);
  }
  if (geoparsed) yield* explainPlaces(geoparsed).map(keep);
  yield readings.flush() + evidence.flush();

  const findings = { sites, coverage: totalCoverage(coverages), route: geoparsed?.route, trips: geoparsed?.trips };
  const corpus = { job, title, documents, versions: describeVersions(options) };
  yield data('cargo', { corpus, findings, surroundings: surroundingsOf(sites, gazetteer) } satisfies Cargo);
  yield tail;
}

/** Gives the HTML of a block whenever one is full. */
class Packer {
  readonly #shelf: Shelf;
  readonly #items: unknown[] = [];
  #blocks = 0;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  add(item: unknown): string {
    return this.#items.push(item) === BLOCK_SIZE ? this.flush() : '';
  }

  flush(): string {
    return data(`${this.#shelf}-${this.#blocks++}`, packed(this.#items.splice(0)));
  }
}

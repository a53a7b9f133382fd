/** What writers are given. */
import type { GeoparsedDocument } from '../geoparse/geocode/geoparsed.ts';
import type { LocatedEntry } from '../geoparse/locate/located.ts';
import type { Document } from '../runtime/document.ts';
import type { Phrase } from '../runtime/match/phrase.ts';

export interface Parsed {
  readonly id: string;
  readonly phrases: readonly Phrase[];
}

/** A document, and the line of JSON that a job made of it. */
export type Result = {
  readonly document: Document;
  /** The line as JSON, where a worker thread has made that already. `line` is then parsed only if it is read. */
  readonly json?: string;
} & (
  | { readonly job: 'parse'; readonly line: Parsed }
  | { readonly job: 'locate'; readonly line: LocatedEntry }
  | { readonly job: 'geoparse'; readonly line: GeoparsedDocument }
);

export type Job = Result['job'];

/** The work that a corpus is, as exports cite it. Linked Places needs its title and year. */
export interface Citation {
  readonly title?: string;
  /**
   * When it was published or written.
   * @asType integer
   */
  readonly year?: number;
  /** A BCP 47 tag, such as `pl`. */
  readonly language?: string;
}

export interface WriteOptions {
  readonly job: Job;
  /** Draw each place's radius as an area, where the format can. */
  readonly areas?: boolean;
  /** The versions of rulec, the pack and each gazetteer, by name, if the run is to record them. */
  readonly versions?: Readonly<Record<string, string>>;
  readonly source?: Citation;
  /** The fields that the pack declares. A table has a column for each, even if its first rows lack them. */
  readonly fields?: readonly string[];
}

/** Gives the text of one file, piece by piece, as the results come. */
export type Writer = (results: AsyncIterable<Result>, options: WriteOptions) => AsyncIterable<string>;

/** The recorded versions on one line, for formats that have only text to hold them. */
export function describeVersions({ versions = {} }: WriteOptions): string {
  return Object.entries(versions)
    .map((pair) => pair.join(' '))
    .join(' | ');
}

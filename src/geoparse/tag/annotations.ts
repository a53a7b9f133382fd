/** Reads the names that a user has marked in texts, from tables and from brat's files. */
import { basename, extname } from 'node:path';
import { Fault, type Whereabouts } from '../../fault.ts';
import { readBrat } from '../../formats/brat.ts';
import { expandFolders } from '../../formats/files.ts';
import { type DataRecord, numberField, readRecords, textField, wrongField } from '../../formats/records.ts';
import { asFault } from '../../formats/text.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import type { NameRuling } from './rulings.ts';

export interface Annotation {
  readonly verdict: NameRuling['verdict'];
  readonly text?: string;
  /** The place that it is a mention of. */
  readonly place?: string;
  readonly address?: {
    readonly document: string;
    readonly start: number;
    readonly end: number;
    /** What the offsets count, if not UTF-16 units. */
    readonly inCodePoints?: boolean;
  };
  readonly whereabouts: Whereabouts;
}

export interface AnnotationOptions {
  /** Takes each bad row or file, which is then left out. */
  readonly onFault: (fault: Fault) => void;
  /** Is told once of each label that is taken neither for a place nor for something else. */
  readonly onUnknownType?: (type: string) => void;
  /** More labels that mark places. */
  readonly placeTypes?: readonly string[];
  /** Of tables. brat's files are UTF-8. */
  readonly encoding?: string;
}

const COLUMNS = {
  document: ['document', 'id', 'day'],
  start: ['start', 'start_span'],
  end: ['end', 'end_span'],
  text: ['text', 'original_entity', 'name'],
  place: ['place', 'resolved_entity'],
  type: ['type', 'label'],
} as const;

/** The labels of the usual annotation schemes: CoNLL, OntoNotes, ACE, TEI and brat's own examples. */
const TYPES = {
  place: ['loc', 'location', 'gpe', 'fac', 'facility', 'place', 'placeName', 'geogName', 'toponym'],
  'not-a-place': ['per', 'person', 'persName', 'org', 'organization', 'organisation', 'orgName', 'ship', 'not-a-place'],
} as const;

type Labelled = Omit<Annotation, 'verdict'> & { readonly type?: string };

/** The files that `paths` name. A folder gives its `.ann` files. */
export function annotationFiles(paths: readonly string[]): (string | Fault)[] {
  return expandFolders(paths, isBrat);
}

/** A row without a type marks a place. */
export async function readAnnotations(paths: readonly string[], options: AnnotationOptions): Promise<Annotation[]> {
  const { onFault, onUnknownType, placeTypes = [], encoding } = options;
  const verdicts = new Map<string, Annotation['verdict'] | undefined>([
    ...TYPES['not-a-place'].map((type) => [fold(type), 'not-a-place'] as const),
    ...[...TYPES.place, ...placeTypes].map((type) => [fold(type), 'place'] as const),
  ]);
  const annotations: Annotation[] = [];
  for (const file of annotationFiles(paths)) {
    for await (const item of file instanceof Fault ? [file] : isBrat(file) ? inBrat(file) : inTable(file, encoding)) {
      if (item instanceof Fault) {
        onFault(item);
        continue;
      }
      const { type = 'place', ...annotation } = item;
      const verdict = verdicts.get(fold(type));
      if (verdict) annotations.push({ ...annotation, verdict });
      else if (!verdicts.has(fold(type))) onUnknownType?.(type);
      verdicts.set(fold(type), verdict);
    }
  }
  return annotations;
}

function isBrat(file: string): boolean {
  return extname(file).toLowerCase() === '.ann';
}

function inBrat(file: string): (Labelled | Fault)[] {
  const document = basename(file, extname(file));
  try {
    return readBrat(file).map((span) => {
      if (span instanceof Fault) return span;
      const { line, type, text, start, end } = span;
      return { type, text, address: { document, start, end, inCodePoints: true }, whereabouts: { file, line } };
    });
  } catch (error) {
    return [asFault(error, file)];
  }
}

async function* inTable(file: string, encoding?: string): AsyncGenerator<Labelled | Fault> {
  for await (const record of readRecords(file, { encoding, required: [[...COLUMNS.text, ...COLUMNS.start]] })) {
    try {
      yield record instanceof Fault ? record : inRow(record);
    } catch (error) {
      yield asFault(error, file);
    }
  }
}

function inRow(record: DataRecord): Labelled {
  const whereabouts = { file: record.file, line: record.line };
  const [document, text, place, type] = (['document', 'text', 'place', 'type'] as const).map((column) =>
    textField(record, COLUMNS[column]),
  );
  const [start, end] = [COLUMNS.start, COLUMNS.end].map((column) => {
    const offset = numberField(record, column);
    if (offset !== undefined && !(Number.isInteger(offset) && offset >= 0)) {
      throw wrongField(record, column, 'an offset');
    }
    return offset;
  });
  const address =
    document !== undefined && start !== undefined && end !== undefined ? { document, start, end } : undefined;
  if (!address && text === undefined) {
    throw new Fault('a row needs "text", or "document", "start" and "end"', whereabouts);
  }
  return { type, text, place, address, whereabouts };
}

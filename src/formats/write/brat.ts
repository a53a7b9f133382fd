/** brat standoff: each text unaltered in a `.txt` file, and its annotations in an `.ann` file beside it. */
import { Fault } from '../../fault.ts';
import { describeVersions, type Result, type WriteOptions } from '../result.ts';
import { tidy } from '../text.ts';
import { annotate } from './annotate.ts';
import { createUniqueIds, slug } from './ids.ts';
import { type Annotated, authorityOf, type Mark } from './site.ts';

export interface OutputFile {
  /** A bare name, without folders. */
  readonly name: string;
  readonly text: string;
}

const REFERENCE_NAME = { geonames: 'GeoNames', wikidata: 'Wikidata' } as const;

/** The files of a collection, to be put in one folder. */
export async function* bratFiles(results: AsyncIterable<Result>, options: WriteOptions): AsyncGenerator<OutputFile> {
  const uniqueName = createUniqueIds();
  const types = new Set<string>();
  for await (const annotated of annotate(results)) {
    const name = uniqueName(slug(annotated.document.id));
    yield { name: `${name}.txt`, text: annotated.document.text };
    yield { name: `${name}.ann`, text: standoff(annotated) };
    for (const { type } of annotated.marks) types.add(type);
  }
  const versions = options.versions ? `# ${tidy(describeVersions(options))}\n` : '';
  const entities = [...types].sort().join('\n');
  const nesting = '<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>';
  yield {
    name: 'annotation.conf',
    text: `${versions}[entities]\n${entities}\n\n[relations]\n${nesting}\n\n[events]\n\n[attributes]\n`,
  };
}

/** The `.ann` file of a single document. */
export async function* writeBrat(results: AsyncIterable<Result>): AsyncGenerator<string> {
  let only: string | undefined;
  for await (const annotated of annotate(results)) {
    if (only !== undefined) throw new Fault('brat has a pair of files for each document: name a folder with -o');
    only = standoff(annotated);
  }
  yield only ?? '';
}

function standoff({ document: { text }, marks }: Annotated): string {
  const offset = codePointOffsets(text);
  return marks
    .flatMap((mark, index) => {
      // A line of the file cannot hold a line break, so a span is split there.
      const pieces = [...text.slice(mark.start, mark.end).matchAll(/[^\n\r\v\f\x85\u2028\u2029]+/g)];
      if (pieces.length === 0) return [];
      const spans = pieces.map(
        ({ 0: piece, index: at }) => `${offset(mark.start + at)} ${offset(mark.start + at + piece.length)}`,
      );
      const span = `T${index + 1}\t${mark.type} ${spans.join(';')}\t${pieces.map(([piece]) => piece).join(' ')}`;
      return [span, ...describe(mark, index + 1)];
    })
    .map((line) => `${line}\n`)
    .join('');
}

/** brat has no field for coordinates or values, so they go in a note. */
function describe({ site, value }: Mark, number: number): string[] {
  const note = (text: string): string => `#${number}\tAnnotatorNotes T${number}\t${tidy(text)}`;
  if (!site) return value === undefined || value === null ? [] : [note(JSON.stringify(value))];
  const { name, position, reason = 'unplaced' } = site;
  const where = note(`${name}: ${position ? `${position.lat}, ${position.lon} ± ${position.radiusKm} km` : reason}`);
  const match = authorityOf(site);
  if (!match) return [where];
  return [
    `N${number}\tReference T${number} ${REFERENCE_NAME[match.authority]}:${match.key}\t${tidy(site.record?.name ?? name)}`,
    where,
  ];
}

/** brat counts code points where we count UTF-16 units. */
function codePointOffsets(text: string): (unit: number) => number {
  if (!/[\u{10000}-\u{10FFFF}]/u.test(text)) return (unit) => unit;
  const offsets = new Uint32Array(text.length + 1);
  let [unit, count] = [0, 0];
  for (const character of text) offsets[(unit += character.length)] = ++count;
  return (unit) => offsets[unit];
}

/** Lays annotations on the texts that they were made in. */
import { memoize } from '../../base/memoize.ts';
import { Fault } from '../../fault.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import type { Document } from '../../runtime/document.ts';
import { type Annotation, type AnnotationOptions, readAnnotations } from './annotations.ts';
import type { PlacedSpan } from './measures.ts';

/** Its address has a document's whole id, and counts UTF-16 units. */
export type Anchored = Annotation & Required<Pick<Annotation, 'text' | 'address'>>;

/** The annotated places. One whose row does not name its place is grouped with those that are spelt the same. */
export async function readGoldMentions(
  paths: readonly string[],
  documents: readonly Document[],
  options: AnnotationOptions,
): Promise<PlacedSpan[]> {
  return anchor(await readAnnotations(paths, options), documents, options.onFault)
    .filter(({ verdict }) => verdict === 'place')
    .map(({ address, text, place = text }) => ({ ...address, place }));
}

/** One that does not fit its text goes to `onFault`, as does the first of each document that is missing. */
export function anchor(
  annotations: readonly Annotation[],
  documents: readonly Document[],
  onFault: (fault: Fault) => void,
): Anchored[] {
  const documentCalled = finderOf(documents);
  const unitsOf = memoize(unitsByCodePoint, 1);
  const missing = new Set<string>();
  return annotations.flatMap((annotation): Anchored[] => {
    const refuse = (reason: string): [] => {
      onFault(new Fault(reason, annotation.whereabouts));
      return [];
    };
    const { address } = annotation;
    if (!address) return refuse('to be found in a text, a row needs "document", "start" and "end"');
    const document = documentCalled(address.document);
    if (!document) {
      if (missing.has(address.document)) return [];
      missing.add(address.document);
      return refuse(`the texts have no document "${address.document}", or more than one`);
    }

    const [start = Infinity, end = Infinity] = [address.start, address.end].map((offset) =>
      address.inCodePoints ? unitsOf(document.text).at(offset) : offset,
    );
    const stretch = `${address.start}-${address.end} of "${document.id}"`;
    if (start >= end || end > document.text.length) return refuse(`there is no span ${stretch}`);
    const text = document.text.slice(start, end);
    if (annotation.text !== undefined && !spells(text, annotation.text)) {
      return refuse(
        `the span ${stretch} is ${JSON.stringify(text.slice(0, 60))}, not "${annotation.text}"; has the text changed?`,
      );
    }
    return [{ ...annotation, text, address: { document: document.id, start, end } }];
  });
}

/** A document goes by its id, or by the number that its id starts with if no other's does. */
function finderOf(documents: readonly Document[]): (name: string) => Document | undefined {
  const byNumber = new Map<number, Document | undefined>();
  for (const document of documents) {
    const number = Number(/^\d+/.exec(document.id)?.[0]);
    if (!Number.isNaN(number)) byNumber.set(number, byNumber.has(number) ? undefined : document);
  }
  const byId = new Map(documents.map((document) => [document.id.normalize(), document]));
  return (name) => byId.get(name.normalize()) ?? byNumber.get(Number(name));
}

function unitsByCodePoint(text: string): number[] {
  let units = 0;
  return [0, ...Array.from(text, (character) => (units += character.length))];
}

/** The pieces of a split span leave out what lies between them. */
function spells(text: string, annotated: string): boolean {
  const [whole, pieces] = [fold(text), annotated.split(' ').map(fold)];
  return (
    whole === pieces.join('') ||
    (pieces.length > 1 && whole.startsWith(pieces[0]) && whole.endsWith(pieces[pieces.length - 1]))
  );
}

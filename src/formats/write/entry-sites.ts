/** A located entry as exports see it: a site for it and for each sub-entry, and marks on its headword and clues. */
import { distinctBy } from '../../base/multimap.ts';
import type { LocatedEntry } from '../../geoparse/locate/located.ts';
import type { Document, Span } from '../../runtime/document.ts';
import { isSpatial } from '../../runtime/spatial/clues.ts';
import { circleOf } from '../../runtime/spatial/sphere.ts';
import { tidy } from '../text.ts';
import type { Annotated, Mark, Site } from './site.ts';

export function annotateEntry(
  entry: LocatedEntry,
  document: Document,
  uniqueId: (name: string) => string,
): Omit<Annotated, 'document'> {
  const parts = entry.parts ?? [entry];
  const sites = parts.map((part, index): Site => ({
    id: uniqueId(index === 0 ? document.id : `${document.id}.${index + 1}`),
    name: part.headword || entry.headword || document.id,
    position: circleOf(part),
    how: part.basis === 'correction' ? 'pinned' : part.basis,
    record: part.record,
    reason: part.reason,
    variants: [...new Set(part.clues.flatMap((clue) => (clue.type === 'alias' ? [tidy(clue.name)] : [])))],
    fields: part.fields,
    wording: wordingOf(part.clues.filter(isSpatial), document.text),
    document: document.id,
  }));
  // One phrase may give several clues, as "commune and parish X" does.
  const clues = parts.flatMap(({ clues }) => clues).map(({ type, start, end }) => ({ type, start, end }));
  const marks = distinctBy(clues, ({ type, start, end }) => `${type} ${start} ${end}`);
  return { sites, marks: [...headwordMarks(sites[0], document.text), ...marks] };
}

/** The text that these spans cover, with a semicolon for each gap. */
function wordingOf(spans: readonly Span[], text: string): string | undefined {
  const pieces: string[] = [];
  let covered = -1;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start > covered) pieces.push(text.slice(start, end));
    else pieces[pieces.length - 1] += text.slice(covered, end);
    covered = Math.max(covered, end);
  }
  return tidy(pieces.join('; ')) || undefined;
}

/** The headword, if the entry opens with it, composed or not. */
function headwordMarks(site: Site, text: string): Mark[] {
  const start = text.length - text.trimStart().length;
  const name = [site.name.normalize('NFC'), site.name.normalize('NFD')].find((form) => text.startsWith(form, start));
  return name ? [{ type: 'Headword', start, end: start + name.length, site }] : [];
}

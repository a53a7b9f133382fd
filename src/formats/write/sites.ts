/** The places in a run's results, in one shape for every export, whether or not they could be placed. */
import type { GazetteerRecord, GeocodedMention } from '../../geoparse/geocode/geoparsed.ts';
import type { Document, Span } from '../../runtime/document.ts';
import type { Phrase } from '../../runtime/match/phrase.ts';
import type { ClueType } from '../../runtime/spatial/clues.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';
import type { Located, Result } from '../result.ts';
import { tidy } from '../text.ts';
import { createUniqueIds } from './ids.ts';

/** An entry or sub-entry of a dictionary, or a place that texts mention. */
export interface Site {
  /** Unique in the run. */
  readonly id: string;
  readonly name: string;
  readonly position?: Point & { readonly radiusKm: number };
  /** What placed it, in a word. */
  readonly how?: string;
  /** Why it is there, or why it is nowhere. */
  readonly reason?: string;
  readonly record?: Pick<GazetteerRecord, 'id' | 'name' | 'source'> & Partial<GazetteerRecord>;
  readonly variants: string[];
  readonly fields: Located['fields'];
  /** The words that say where an entry lies. */
  readonly wording?: string;
  /** The document that describes it, or first mentions it. */
  readonly document: string;
  readonly mentions?: (Span & { readonly document: string; readonly text: string })[];
}

/** A stretch of a document that an export annotates: a phrase, a clue, or the name of a site. */
export interface Mark extends Span {
  readonly type: string;
  readonly site?: Site;
  readonly value?: unknown;
}

export interface Annotated {
  readonly document: Document;
  /** The sites that no earlier document had. Later ones may add to their mentions and variants. */
  readonly sites: readonly Site[];
  /** By start, the longer first. */
  readonly marks: readonly Mark[];
}

const SPATIAL_CLUES = new Set<ClueType>(['within', 'near', 'offset', 'between', 'along', 'coordinates']);

export async function* annotate(results: AsyncIterable<Result>): AsyncGenerator<Annotated> {
  const uniqueId = createUniqueIds();
  const mentioned = new Map<string, Site>();
  for await (const result of results) {
    const { document } = result;
    const { sites, marks } =
      result.job === 'parse'
        ? { sites: [], marks: phraseMarks(result.line.phrases) }
        : result.job === 'locate'
          ? annotateEntry(result.line, document, uniqueId)
          : annotateMentions(result.line.mentions, document, mentioned, uniqueId);
    yield { document, sites, marks: marks.toSorted((a, b) => a.start - b.start || b.end - a.end) };
  }
}

/** Entries come as they are located. Mentioned places come at the end, when all their mentions are known. */
export async function* listSites(results: AsyncIterable<Result>): AsyncGenerator<Site> {
  const held: Site[] = [];
  for await (const { sites } of annotate(results)) {
    for (const site of sites) {
      if (site.mentions) held.push(site);
      else yield site;
    }
  }
  yield* held;
}

/** The id of a site's record in GeoNames or Wikidata, if it has one there. */
export function authorityOf({
  record,
}: Site): { authority: 'geonames' | 'wikidata'; key: string; uri: string } | undefined {
  const [, authority, key] = /^(geonames|wikidata):(Q?\d+)$/.exec(record?.id ?? '') ?? [];
  if (authority === 'geonames') return { authority, key, uri: `https://sws.geonames.org/${key}/` };
  return authority === 'wikidata' ? { authority, key, uri: `http://www.wikidata.org/entity/${key}` } : undefined;
}

function phraseMarks(phrases: readonly Phrase[]): Mark[] {
  return phrases.flatMap((phrase) => [phrase, ...phraseMarks(phrase.children)]);
}

function positionOf({ lat, lon, radiusKm }: Pick<GeocodedMention, 'lat' | 'lon' | 'radiusKm'>): Site['position'] {
  return lat === null || lon === null ? undefined : { lat, lon, radiusKm: radiusKm ?? 0 };
}

function annotateMentions(
  mentions: readonly GeocodedMention[],
  document: Document,
  known: Map<string, Site>,
  uniqueId: (name: string) => string,
): Omit<Annotated, 'document'> {
  const sites: Site[] = [];
  const marks = mentions.map((mention) => {
    const { place: name, start, end, text, how, reason, record } = mention;
    // A mention that a correction excepts may lie elsewhere than the others of its name.
    const key = `${name}\n${mention.lat}\n${mention.lon}`;
    let site = known.get(key);
    if (!site) {
      const position = positionOf(mention);
      site = {
        id: uniqueId(name),
        name,
        position,
        how,
        reason,
        record,
        variants: [],
        fields: {},
        document: document.id,
        mentions: [],
      };
      known.set(key, site);
      sites.push(site);
    }
    site.mentions?.push({ document: document.id, start, end, text });
    if (![name, ...site.variants].includes(tidy(text))) site.variants.push(tidy(text));
    return { start, end, type: 'Location', site };
  });
  return { sites, marks };
}

function annotateEntry(
  entry: Located,
  document: Document,
  uniqueId: (name: string) => string,
): Omit<Annotated, 'document'> {
  const parts = [entry, ...(entry.parts ?? [])];
  const sites = parts.map((part, index): Site => ({
    id: uniqueId(index === 0 ? document.id : `${document.id}.${index + 1}`),
    name: part.headword || entry.headword || document.id,
    position: positionOf(part),
    reason: part.reason,
    variants: [...new Set(part.clues.flatMap((clue) => (clue.type === 'alias' ? [tidy(clue.name)] : [])))],
    fields: part.fields,
    wording: wordingOf(
      part.clues.filter(({ type }) => SPATIAL_CLUES.has(type)),
      document.text,
    ),
    document: document.id,
  }));
  // One phrase may give several clues, as "commune and parish X" does.
  const clues = parts
    .flatMap(({ clues }) => clues)
    .map(({ type, start, end }) => [`${type} ${start} ${end}`, { type, start, end }] as const);
  return { sites, marks: [...headwordMarks(sites[0], document.text), ...new Map(clues).values()] };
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

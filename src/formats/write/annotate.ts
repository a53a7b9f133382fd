/** Turns the results of any job into sites and marks. */
import type { GeocodedMention } from '../../geoparse/geocode/geoparsed.ts';
import { type Document, inTextOrder } from '../../runtime/document.ts';
import type { Phrase } from '../../runtime/match/phrase.ts';
import { circleOf } from '../../runtime/spatial/sphere.ts';
import type { Result } from '../result.ts';
import { tidy } from '../text.ts';
import { annotateEntry } from './entry-sites.ts';
import { createUniqueIds } from './ids.ts';
import type { Annotated, Mark, Site } from './site.ts';

export async function* annotate(results: AsyncIterable<Result>): AsyncGenerator<Annotated> {
  const uniqueId = createUniqueIds();
  const mentioned = new Map<string, Site>();
  function annotateOne({ job, line, document }: Result): Omit<Annotated, 'document'> {
    switch (job) {
      case 'parse':
        return { sites: [], marks: phraseMarks(line.phrases) };
      case 'locate':
        return annotateEntry(line, document, uniqueId);
      case 'geoparse':
        return annotateMentions(line.mentions, document, mentioned, uniqueId);
    }
  }
  for await (const result of results) {
    const { sites, marks } = annotateOne(result);
    yield { document: result.document, sites, marks: marks.toSorted(inTextOrder) };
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

function phraseMarks(phrases: readonly Phrase[]): Mark[] {
  return phrases.flatMap((phrase) => [phrase, ...phraseMarks(phrase.children)]);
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
      const position = circleOf(mention);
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

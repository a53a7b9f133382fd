/** TEI P5: each text with its names and phrases marked up, and then a `listPlace` to which the names refer. */
import anyAscii from 'any-ascii';
import type { Circle } from '../../runtime/spatial/sphere.ts';
import { describeVersions, type Result, type WriteOptions } from '../result.ts';
import { annotate } from './annotate.ts';
import { roundDegrees } from './circle.ts';
import { createUniqueIds, slug } from './ids.ts';
import { type Annotated, authorityOf, type Mark, type Site } from './site.ts';

type Attributes = Readonly<Record<string, string | number | undefined>>;

export async function* writeTei(results: AsyncIterable<Result>, options: WriteOptions): AsyncGenerator<string> {
  const uniqueId = createUniqueIds();
  const xmlIds = new WeakMap<Site, string>();
  /** An entry waits as XML, which is small; a mentioned place as it is, since it may gain variants. */
  const places: (Buffer | Site)[] = [];
  const type = options.job === 'locate' ? 'entry' : undefined;
  let empty = true;

  yield header(options);
  for await (const annotated of annotate(results)) {
    for (const site of annotated.sites) {
      // Editions of XML differ on which other letters an id may have.
      xmlIds.set(site, uniqueId(`place-${slug(anyAscii(site.id))}`));
      places.push(site.mentions ? site : Buffer.from(place(site, xmlIds.get(site))));
    }
    const corresp = type && annotated.sites.map((site) => `#${xmlIds.get(site)}`).join(' ');
    const text = element('ab', { 'xml:space': 'preserve' }, markUp(annotated, xmlIds));
    yield `      ${element('div', { type, n: annotated.document.id, corresp }, text)}\n`;
    empty = false;
  }
  // Neither a body nor a listPlace may be empty.
  yield `${empty ? '      <ab/>\n' : ''}    </body>\n  </text>\n`;
  if (places.length > 0) {
    yield '  <standOff>\n    <listPlace>\n';
    for (const held of places) yield Buffer.isBuffer(held) ? held.toString() : place(held, xmlIds.get(held));
    yield '    </listPlace>\n  </standOff>\n';
  }
  yield '</TEI>\n';
}

function header(options: WriteOptions): string {
  const { title = 'Untitled', year, language } = options.source ?? {};
  const method = [`Marked up by rulec ${options.job}`, describeVersions(options)].filter(Boolean).join(': ');
  const date = year === undefined ? '' : element('date', {}, String(year));
  return `<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>${escape(title)}</title></titleStmt>
      <publicationStmt><p>Unpublished</p></publicationStmt>
      <sourceDesc><bibl><title>${escape(title)}</title>${date}</bibl></sourceDesc>
    </fileDesc>
    <encodingDesc><p>${escape(method)}</p></encodingDesc>
  </teiHeader>
  ${startTag('text', { 'xml:lang': language })}
    <body>
`;
}

/** Elements cannot overlap, so a mark that crosses the end of an earlier one is left out. */
function markUp({ document: { text }, marks }: Annotated, xmlIds: WeakMap<Site, string>): string {
  let next = 0;
  function content(start: number, end: number): string {
    let xml = '';
    let at = start;
    while (next < marks.length && marks[next].start < end) {
      const mark = marks[next++];
      if (mark.end > end) continue;
      xml += escape(text.slice(at, mark.start)) + wrap(mark, content(mark.start, mark.end));
      at = mark.end;
    }
    return xml + escape(text.slice(at, end));
  }
  function wrap({ type, site }: Mark, inner: string): string {
    if (!site) return element('seg', { type }, inner);
    const name = element('placeName', { ref: `#${xmlIds.get(site)}` }, inner);
    return type === 'Headword' ? element('term', {}, name) : name;
  }
  return content(0, text.length);
}

function place(site: Site, xmlId: string | undefined): string {
  const { id, name, variants, position, reason, fields } = site;
  const match = authorityOf(site);
  const children = [
    element('placeName', {}, escape(name)),
    ...variants.map((variant) => element('placeName', { type: 'variant' }, escape(variant))),
    position && location(position),
    match && element('idno', { type: match.authority }, match.key),
    reason && element('note', { type: position ? 'reason' : 'unplaced' }, escape(reason)),
    ...Object.entries(fields).map(([field, value]) =>
      element('note', { type: 'field', n: field }, escape([value].flat().join(' | '))),
    ),
  ];
  const lines = children.filter(Boolean).map((child) => `\n        ${child}`);
  return `      ${element('place', { 'xml:id': xmlId, n: id }, `${lines.join('')}\n      `)}\n`;
}

/** `geo` has the latitude first. */
function location({ lat, lon, radiusKm }: Circle): string {
  const geo = element('geo', {}, `${roundDegrees(lat)} ${roundDegrees(lon)}`);
  return element('location', {}, geo + element('measure', { type: 'radius', quantity: radiusKm, unit: 'km' }, ''));
}

function element(name: string, attributes: Attributes, xml: string): string {
  return `${startTag(name, attributes)}${xml}</${name}>`;
}

function startTag(name: string, attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${name}${given.map(([key, value]) => ` ${key}="${escape(String(value)).replaceAll('"', '&quot;')}"`).join('')}>`;
}

/** A parser would turn a bare CR into LF, and so shift every offset after it. */
const ENTITIES: Readonly<Partial<Record<string, string>>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };

/** A character that XML cannot hold, such as a form feed between scanned pages, becomes a space. */
function escape(text: string): string {
  return text.replace(
    /[&<>]|[^\t\n -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu,
    (character) => ENTITIES[character] ?? ' ',
  );
}

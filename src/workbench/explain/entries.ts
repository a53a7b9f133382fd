/** What `locate` found, as the page shows it. */
import { km } from '../../base/figures.ts';
import { decisionOn, type Entry } from '../../geoparse/locate/index.ts';
import type { Anchor, ClueStatus, LocatedEntry, LocatedPlace, Rival } from '../../geoparse/locate/located.ts';
import { azimuth, circleOf, distanceKm, type Point } from '../../runtime/spatial/sphere.ts';
import type { Candidate, Explained, ShownClue } from '../model.ts';
import { citationOf, describeRecord } from './records.ts';

/** A point with this radius is half as sure as an exact one: it will do for a district's map, not for a parish's. */
const VAGUE_KM = 8;

const STATUS_NOTES: Readonly<Record<ClueStatus, string>> = {
  used: '',
  outvoted: 'the other clues point elsewhere',
  unresolved: 'no gazetteer has this place',
  repeated: 'counted with another clue that has the same anchor',
  ignored: 'says nothing of the position',
};

/** One for each sub-entry. `document` is the entry's place in the corpus. */
export function explainEntry(entry: LocatedEntry, { decisions }: Entry, document: number): Explained[] {
  return (entry.parts ?? [entry]).map((place, part) => {
    const { headword, number, start, end, basis, record, fields } = place;
    return {
      site: {
        key: `${document}.${part}`,
        name: `${headword ?? entry.id}${entry.parts ? ` (${number ?? part + 1})` : ''}`,
        headword: headword ?? undefined,
        point: circleOf(place),
        how: basis ?? 'unplaced',
        confidence: confidenceOf(place),
        verdict: decisionOn(place, decisions)?.verdict,
        occurrences: [{ document, start, end }],
        record: citationOf(record),
      },
      evidence: { reason: reasonOf(place), candidates: candidatesOf(place), clues: cluesOf(place), fields },
    };
  });
}

function confidenceOf({ radiusKm, probability = 1, basis, clues }: LocatedPlace): number {
  // A cross-reference with no clues of its own is rightly nowhere.
  const isReference = clues.some(({ type }) => type === 'see') && !clues.some(({ status }) => status);
  if (basis === 'correction' || (radiusKm === null && isReference)) return 1;
  return radiusKm === null ? 0 : probability / (1 + (radiusKm / VAGUE_KM) ** 2);
}

function reasonOf({ basis, record, reason }: LocatedPlace): string {
  if (reason !== undefined) return reason;
  const source = record && `${record.name} (${describeRecord(record)})`;
  if (basis === 'correction') return source ? `pinned by a correction at ${source}` : 'pinned by a correction';
  if (!source) return 'estimated from the clues alone';
  return `the gazetteer has ${source} where the clues point${record.match ? `: ${record.match}` : ''}`;
}

/** The answer itself, then its rivals. */
function candidatesOf(place: LocatedPlace): Candidate[] {
  const { rivals, basis, probability = 1, record } = place;
  const point = basis === 'correction' || rivals.length === 0 ? undefined : circleOf(place);
  return [...(point ? [{ ...point, probability, record }] : []), ...rivals].map(candidateOf);
}

function candidateOf({ lat, lon, radiusKm, probability, record }: Rival & { radiusKm?: number }): Candidate {
  const note = record ? describeRecord(record) : 'a peak of the probability';
  return { name: record?.name ?? 'Estimate', lat, lon, radiusKm, score: probability, note, record: citationOf(record) };
}

/** Those that say where the place is; the ones that could be drawn come first. */
function cluesOf(place: LocatedPlace): ShownClue[] {
  const point = circleOf(place);
  const shown = place.clues.flatMap(({ type, rule, start, end, status, factor, anchors = [] }) => {
    if (!status) return [];
    const note = [describeAnchors(anchors, point), STATUS_NOTES[status]].filter(Boolean).join('; ');
    const places = anchors.map(({ name, lat, lon, probability }) => ({ name, lat, lon, share: probability }));
    return { type, rule, start, end, note, factor, anchors: places };
  });
  return shown.sort((a, b) => Number(!a.factor) - Number(!b.factor));
}

function describeAnchors([likeliest, ...others]: readonly Anchor[], point?: Point): string {
  if (!likeliest) return '';
  const way = point ? `${km(distanceKm(likeliest, point))} ${compassPoint(azimuth(likeliest, point))} of ` : '';
  return `${way}${likeliest.name}${others.length > 0 ? ` (the likeliest of ${others.length + 1} namesakes)` : ''}`;
}

function compassPoint(azimuth: number): string {
  return ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'][Math.round(azimuth / 45) % 8];
}

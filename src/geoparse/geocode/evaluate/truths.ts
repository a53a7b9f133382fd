/** A gold file's places, and the toponyms that they are to be compared with. */
import { Fault } from '../../../fault.ts';
import { type DataRecord, numberField, readRecords, type RecordOptions, textField } from '../../../formats/records.ts';
import { asFault } from '../../../formats/text.ts';
import { fold } from '../../../gazetteer/names/fold.ts';
import { checkDegrees } from '../../../gazetteer/sources/reader.ts';
import type { Point } from '../../../runtime/spatial/sphere.ts';
import type { Corpus, Toponym } from '../corpus.ts';
import type { MentionAddress } from '../decisions.ts';

export interface GoldPlace extends Point {
  readonly name: string;
}

export interface GoldMention extends MentionAddress {
  readonly place: string;
}

/** A gold place, and the toponym that most of its mentions were tagged as, if any was. */
export interface Truth extends GoldPlace {
  readonly toponym?: Toponym;
}

const NAME = ['place', 'name', 'resolved_entity'];
const AXES = { latitude: ['lat', 'latitude'], longitude: ['lon', 'longitude', 'lng'] };

/** A row without coordinates is a place that no one knows, and is left out. A bad row goes to `onFault`. */
export async function readGoldPlaces(
  file: string,
  onFault: (fault: Fault) => void,
  options: RecordOptions = {},
): Promise<GoldPlace[]> {
  const places = new Map<string, GoldPlace>();
  for await (const record of readRecords(file, { ...options, required: [NAME, ...Object.values(AXES)] })) {
    try {
      if (record instanceof Fault) throw record;
      const place = goldPlaceOf(record);
      if (place) places.set(place.name, place);
    } catch (error) {
      const { reason, whereabouts } = asFault(error, file);
      onFault(new Fault(reason, { ...(!(record instanceof Fault) && { file, line: record.line }), ...whereabouts }));
    }
  }
  return [...places.values()];
}

function goldPlaceOf(record: DataRecord): GoldPlace | undefined {
  if (Object.values(AXES).every((column) => textField(record, column) === undefined)) return undefined;
  const [lat, lon] = (['latitude', 'longitude'] as const).map((axis) =>
    checkDegrees(axis, numberField(record, AXES[axis]), textField(record, AXES[axis]) ?? ''),
  );
  const name = textField(record, NAME);
  if (name === undefined) throw new Fault('the name is missing');
  return { name, lat, lon };
}

/** A gold place goes by the name of a group of gold mentions, or else by one of the group's spellings. */
export function truthsOf(places: readonly GoldPlace[], mentions: readonly GoldMention[], { pages }: Corpus): Truth[] {
  const pagesById = new Map(pages.map((page) => [page.id, page]));
  const groupsBySpelling = new Map<string, string>();
  const votes = new Map<string, Map<Toponym, number>>();
  for (const { document, start, end, place } of mentions) {
    const page = pagesById.get(document);
    const tally = votes.get(fold(place)) ?? new Map<Toponym, number>();
    votes.set(fold(place), tally);
    if (!page) continue;
    groupsBySpelling.set(fold(page.text.slice(start, end)), fold(place));
    const found = page.mentions.find((mention) => mention.start < end && start < mention.end);
    if (found) tally.set(found.toponym, (tally.get(found.toponym) ?? 0) + 1);
  }
  return places.map((place) => {
    const name = fold(place.name);
    const tally = votes.get(name) ?? votes.get(groupsBySpelling.get(name) ?? '') ?? [];
    return { ...place, toponym: [...tally].sort((a, b) => b[1] - a[1]).at(0)?.[0] };
  });
}

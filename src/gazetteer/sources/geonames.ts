/** GeoNames' dumps of places and of alternate names: UTF-8, parted by tabs, with no header and no quoting. */
import { isUtf8 } from 'node:buffer';
import { Fault } from '../../fault.ts';
import { featureClassOf } from '../kinds.ts';
import type { PlaceRecord } from '../place.ts';
import type { PlaceTable } from '../store/place-table.ts';
import { checkDegrees, type Input, readRow, type Sink } from './reader.ts';

export const GEONAMES_ID = 'geonames:';

const PLACE_COLUMNS = 19;
const POPULATION_COLUMN = 14;
/** Without and with the period of use. */
const NAME_COLUMNS = [8, 10];
/** What the language column calls things that are not names. */
const NOT_LANGUAGES = new Set(['post', 'iata', 'icao', 'faac', 'tcid', 'unlc', 'link', 'wkdt']);
/** The longest real row is about 12 kB. */
const LONGEST_ROW = 1e6;
const NEWLINE = 0x0a;
const NUMBER = /^-?\d+(\.\d+)?$/;

/** Which dump a file is, by its opening rows, one good one being enough. */
export function recogniseDump(opening: string): 'places' | 'alternate names' | undefined {
  const rows = opening.split('\n').map((line) => line.trimStart().split('\t'));
  const numbers = (...cells: string[]): boolean => cells.every((cell) => NUMBER.test(cell));
  if (rows.some((row) => row.length === PLACE_COLUMNS && numbers(row[0], row[4], row[5]) && row[6].length < 2)) {
    return 'places';
  }
  const isName = (row: string[]): boolean =>
    NAME_COLUMNS.includes(row.length) && numbers(row[0], row[1]) && /^1?$/.test(row[4]);
  return isName(rows[0]) ? 'alternate names' : undefined;
}

export async function readPlaces(input: Input, sink: Sink): Promise<void> {
  await eachRow(input, sink, (cells) => sink.add(placeOf(cells)));
}

function placeOf(cells: readonly string[]): PlaceRecord {
  if (cells.length <= POPULATION_COLUMN) {
    throw new Fault(`this row has ${cells.length} cells and a GeoNames row ${PLACE_COLUMNS}`);
  }
  // The third cell is the name without its accents, which searches do not need.
  const [id, name, , otherNames, lat, lon, featureClass, featureCode, country] = cells;
  if (!name) throw new Fault('the name is missing', { column: 'name' });
  return {
    id: GEONAMES_ID + id,
    name,
    otherNames: otherNames.split(','),
    lat: checkDegrees('latitude', lat ? Number(lat) : undefined, lat, 'latitude'),
    lon: checkDegrees('longitude', lon ? Number(lon) : undefined, lon, 'longitude'),
    featureClass: featureClassOf(featureClass) ?? 'S',
    featureCode,
    country,
    population: Math.max(0, Number(cells[POPULATION_COLUMN]) || 0),
  };
}

/** Gives a record, under its old id, for each place in `tables` that the dump has new names for. */
export async function readAlternateNames(input: Input, sink: Sink, tables: readonly PlaceTable[]): Promise<void> {
  const finders = tables.map(finderOf);
  let [id, names] = [NaN, [] as string[]];
  const flush = (): void => {
    const place = finders.map((find) => find(id)).findLast(Boolean);
    const otherNames = names.filter((name) => name !== place?.name && !place?.otherNames?.includes(name));
    if (place && otherNames.length > 0) sink.add({ ...place, otherNames });
  };
  await eachRow(input, sink, ([, placeId, language, name]) => {
    if (!name || !NUMBER.test(placeId)) {
      throw new Fault("this row needs a place's id in its second cell and a name in its fourth");
    }
    if (Number(placeId) !== id) {
      flush();
      [id, names] = [Number(placeId), []];
    }
    if (!NOT_LANGUAGES.has(language)) names.push(name);
  });
  flush();
}

function finderOf(table: PlaceTable): (id: number) => PlaceRecord | undefined {
  const rows = new Map<number, number>();
  for (let row = 0; row < table.size; row++) {
    const id = table.id(row);
    if (id.startsWith(GEONAMES_ID)) rows.set(Number(id.slice(GEONAMES_ID.length)), row);
  }
  return (id) => {
    const row = rows.get(id);
    return row === undefined ? undefined : table.place(row);
  };
}

async function eachRow({ file, chunks }: Input, sink: Sink, read: (cells: string[]) => void): Promise<void> {
  let line = 0;
  const readLine = (bytes: Buffer): void => {
    readRow(sink, { file, line: ++line }, () => {
      if (!isUtf8(bytes)) throw new Fault('this row is not UTF-8, as a GeoNames dump must be');
      const text = bytes.toString().trimStart();
      if (text) read(text.split('\t'));
    });
  };
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    let start = 0;
    for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) readLine(bytes.subarray(start, end));
    rest = bytes.subarray(start);
    if (rest.length > LONGEST_ROW) throw new Fault('this row is over the limit of 1 MB', { file, line: line + 1 });
  }
  readLine(rest);
}

/** Reads what is true of some entries, or what a saved run said of them, from a table or JSON. */
import { Fault } from '../../../fault.ts';
import { type DataRecord, field, numberField, readRecords, textField } from '../../../formats/records.ts';
import { checkDegrees } from '../../../gazetteer/sources/reader.ts';
import { LAT, LON } from '../../../gazetteer/sources/table.ts';
import { parseDecimal } from '../../../formats/table.ts';
import type { Point } from '../../../runtime/spatial/sphere.ts';

export interface Answer {
  readonly point?: Point;
  readonly radiusKm?: number;
  readonly fields?: Readonly<Record<string, unknown>>;
}

const ID = ['id', 'entry', 'locationID'];

/** By id, in NFC. A bad record goes to `onFault` and is left out; so is a second one with the same id. */
export async function readAnswers(
  file: string,
  encoding: string | undefined,
  onFault: (fault: Fault) => void,
  idColumn: readonly string[] = ID,
): Promise<Map<string, Answer>> {
  const answers = new Map<string, Answer>();
  for await (const record of readRecords(file, { encoding, required: [idColumn, LAT, LON] })) {
    try {
      if (record instanceof Fault) throw record;
      const id = textField(record, idColumn);
      if (id === undefined) throw new Fault(`the ${idColumn[0]} is missing`);
      if (answers.has(id)) throw new Fault(`the ${idColumn[0]} "${id}" was given before`);
      answers.set(id, answerIn(record));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      onFault(
        record instanceof Fault ? error : new Fault(error.reason, { ...error.whereabouts, file, line: record.line }),
      );
    }
  }
  return answers;
}

/** A record with neither coordinate is of a place that was not found. */
function answerIn(record: DataRecord): Answer {
  const [lat = '', lon = ''] = [textField(record, LAT), textField(record, LON)];
  const metres = numberField(record, 'coordinateUncertaintyInMeters');
  const fields = field(record, 'fields');
  return {
    point:
      lat || lon
        ? {
            lat: checkDegrees('latitude', parseDecimal(lat), lat),
            lon: checkDegrees('longitude', parseDecimal(lon), lon),
          }
        : undefined,
    radiusKm: metres === undefined ? numberField(record, 'radiusKm') : metres / 1000,
    fields: typeof fields === 'object' ? (fields as Answer['fields']) : undefined,
  };
}

/** A user's own list of places, in CSV or TSV. */
import { Fault } from '../../fault.ts';
import { findColumn, parseDecimal, parseTable } from '../../formats/table.ts';
import { attributeReader, NAME } from './attributes.ts';
import { checkDegrees, type Input, readRow, type Sink, wholeText } from './reader.ts';

export const LAT = ['lat', 'latitude', 'decimalLatitude', 'y'];
export const LON = ['lon', 'longitude', 'lng', 'long', 'decimalLongitude', 'x'];

export async function readTable(input: Input, sink: Sink): Promise<void> {
  const { file } = input;
  const { columns, rows } = parseTable(await wholeText(input), {
    file,
    required: [NAME, LAT, LON],
    onFault: (fault) => sink.reject(fault),
  });
  if (columns.length === 0) throw new Fault('is empty; it needs the columns name, lat and lon', { file });
  const attributes = attributeReader(columns, file);
  const [lat, lon] = [findColumn(columns, LAT), findColumn(columns, LON)];
  for (const { line, cells } of rows) {
    readRow(sink, { file, line }, () =>
      sink.add({
        ...attributes(cells, 'P'),
        lat: checkDegrees('latitude', parseDecimal(cells[lat]), cells[lat], columns[lat]),
        lon: checkDegrees('longitude', parseDecimal(cells[lon]), cells[lon], columns[lon]),
      }),
    );
  }
}

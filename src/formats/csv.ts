/** Streams the rows of a CSV or TSV file as records. */
import { Fault } from '../fault.ts';
import { findHeader, fromFirstText, type Header, HEADER_LINES, type HeaderOptions } from './header.ts';
import type { DataRecord } from './record.ts';
import { type Row, RowSplitter } from './rows.ts';
import { readLines, type Source } from './source.ts';
import { fitRows } from './table.ts';
import type { Line } from './text.ts';

export async function* readCsv(
  source: Source,
  wanted: Omit<HeaderOptions, 'file'>,
): AsyncGenerator<DataRecord | Fault> {
  const { file } = source;
  let table: { header: Header; splitter: RowSplitter } | undefined;
  for await (const lines of withFullFirstBatch(readLines(source))) {
    if (lines instanceof Fault) {
      yield lines;
      continue;
    }
    if (!table) {
      const header = findHeader(lines, { file, ...wanted });
      if (!header) continue;
      table = { header, splitter: new RowSplitter(file, header.delimiter) };
    }
    yield* toRecords(table.splitter.push(lines), table.header, file);
  }
  if (table) yield* toRecords(table.splitter.end(), table.header, file);
}

/** Holds lines back until the header must be among them. */
async function* withFullFirstBatch(batches: AsyncIterable<Line[] | Fault>): AsyncGenerator<Line[] | Fault> {
  let top: Line[] | undefined = [];
  for await (const batch of batches) {
    if (!top || batch instanceof Fault) {
      yield batch;
      continue;
    }
    top = fromFirstText(top.concat(batch));
    if (top.length < HEADER_LINES) continue;
    yield top;
    top = undefined;
  }
  if (top) yield top;
}

function* toRecords(rows: Iterable<Row | Fault>, header: Header, file: string): Generator<DataRecord | Fault> {
  for (const row of fitRows(rows, header, file)) {
    yield row instanceof Fault
      ? row
      : { file, line: row.line, fields: Object.fromEntries(header.columns.map((name, i) => [name, row.cells[i]])) };
  }
}

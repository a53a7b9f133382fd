/**
 * Keeps an object of columns and plain data in one file: a checksum of all that follows, the length of the header,
 * the header in JSON, and the columns' bytes. Reading it parses nothing but the header.
 */
import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, mkdirSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { allocate, bytesOf, type Column, COLUMN_TYPES } from './columns.ts';

interface Header {
  readonly data: Record<string, unknown>;
  readonly columns: [name: string, type: keyof typeof COLUMN_TYPES, length: number][];
}

/** Readers see the whole of the old file or the whole of the new, however many runs write it at once. */
export function writeColumnFile(file: string, content: object): void {
  const header: Header = { data: {}, columns: [] };
  const columns: Buffer[] = [];
  for (const [name, value] of Object.entries(content) as [string, unknown][]) {
    if (!ArrayBuffer.isView(value)) header.data[name] = value;
    else {
      const column = value as Column;
      header.columns.push([name, column[Symbol.toStringTag], column.length]);
      columns.push(bytesOf(column));
    }
  }
  const body = [Buffer.from(JSON.stringify(header)), ...columns];
  const preamble = bytesOf(Uint32Array.of(checksum(body), body[0].length));

  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${randomUUID()}`;
  try {
    for (const bytes of [preamble, ...body]) writeFileSync(draft, bytes, { flag: 'a' });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Throws if the file is missing, cut short or altered. */
export function readColumnFile(file: string): object {
  const descriptor = openSync(file, 'r');
  try {
    const size = fstatSync(descriptor).size;
    const read = (type: keyof typeof COLUMN_TYPES, length: number): Column => {
      if (length > size) throw new Error(`${file} is cut short`);
      const column = allocate<Column>(COLUMN_TYPES[type], length);
      readSync(descriptor, column);
      return column;
    };
    const [expected, headerLength] = read('Uint32Array', 2);
    const headerBytes = bytesOf(read('Uint8Array', headerLength));
    const header = JSON.parse(headerBytes.toString()) as Header;
    const columns = header.columns.map(([name, type, length]) => [name, read(type, length)] as const);
    if (checksum([headerBytes, ...columns.map(([, column]) => bytesOf(column))]) !== expected) {
      throw new Error(`${file} is damaged`);
    }
    return { ...header.data, ...Object.fromEntries(columns) };
  } finally {
    closeSync(descriptor);
  }
}

function checksum(parts: readonly Buffer[]): number {
  // Given no bytes, zlib may start afresh instead of keeping the sum.
  return parts.reduce((sum, bytes) => (bytes.length > 0 ? crc32(bytes, sum) : sum), 0);
}

/** Columns are typed arrays in shared memory, so that worker threads use them without a copy. */

export const COLUMN_TYPES = { Uint8Array, Uint16Array, Int32Array, Uint32Array, Float32Array };
export type Column = Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array;

interface ColumnType<C extends Column> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike): C;
}

export function allocate<C extends Column>(Type: ColumnType<C>, length: number): C {
  return new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
}

export function bytesOf(column: Column): Buffer {
  return Buffer.from(column.buffer, column.byteOffset, column.byteLength);
}

const FIRST_CAPACITY = 256;
const MOST_BYTES_PER_UTF16_UNIT = 3;

/** A column that grows as it is filled. */
export class ColumnWriter<C extends Column> {
  length = 0;
  protected column: C;
  readonly #Type: ColumnType<C>;

  /** Room that is never written takes no memory, whereas growing leaves a copy for the collector. So guess high. */
  constructor(Type: ColumnType<C>, capacity = FIRST_CAPACITY) {
    this.#Type = Type;
    this.column = allocate(Type, capacity);
  }

  push(value: number): void {
    if (this.length === this.column.length) this.grow(1);
    this.column[this.length++] = value;
  }

  finish(): C {
    return this.column.subarray(0, this.length) as C;
  }

  protected grow(by: number): void {
    const larger = allocate(this.#Type, 2 * this.length + by);
    larger.set(this.finish());
    this.column = larger;
  }
}

/** A column of UTF-8. */
export class TextWriter extends ColumnWriter<Uint8Array> {
  #bytes = bytesOf(this.column);

  constructor(capacity?: number) {
    super(Uint8Array, capacity);
  }

  write(text: string): void {
    const room = text.length * MOST_BYTES_PER_UTF16_UNIT;
    if (this.length + room > this.column.length) {
      this.grow(room);
      this.#bytes = bytesOf(this.column);
    }
    this.length += this.#bytes.write(text, this.length, room);
  }
}

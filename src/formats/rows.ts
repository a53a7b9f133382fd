/** Gathers the lines of a CSV or TSV file into rows, so that a stray quote costs one row and not the rest. */
import Papa from 'papaparse';
import { Fault } from '../fault.ts';
import { MAX_DOCUMENT_LENGTH } from './limits.ts';
import type { Line } from './text.ts';

export interface Row {
  /** Where the row starts. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** The delimiter of a table of one column, whose cells may hold bare commas. No decoded text contains it. */
export const NO_DELIMITER = '\0';

const STRAY_QUOTE = 'a quote (") opens a cell and does not close it; inside a quoted cell, write a quote twice';

export class RowSplitter {
  readonly #file: string;
  readonly #delimiter: string;
  readonly #parser: Papa.Parser;
  /** The lines of a row whose quoted cell is still open. */
  #held: Line[] = [];
  #heldLength = 0;

  constructor(file: string, delimiter: string) {
    this.#file = file;
    this.#delimiter = delimiter;
    this.#parser = new Papa.Parser({ delimiter, newline: '\n' });
  }

  /** The rows that these lines complete. */
  *push(lines: Iterable<Line>): Generator<Row | Fault> {
    for (const line of lines) {
      const continues = this.#held.length > 0;
      if (!continues && !line.text.includes('"')) {
        yield this.#unquoted(line);
        continue;
      }
      this.#held.push(line);
      this.#heldLength += line.text.length;
      const { cells, error } = this.#parse(continues ? `"${line.text}` : line.text);
      if (error === undefined) {
        const held = this.#release();
        yield {
          line: held[0].number,
          cells: continues ? this.#parse(held.map(({ text }) => text).join('')).cells : cells,
        };
      } else if (error === 'InvalidQuotes' || this.#heldLength > MAX_DOCUMENT_LENGTH) {
        yield* this.#recover();
      }
    }
  }

  *end(): Generator<Row | Fault> {
    while (this.#held.length > 0) yield* this.#recover();
  }

  /**
   * Gives up on the open cell: each held line is a row of its own. Only the last may open another, since a cell that
   * opened earlier would run into the same end.
   */
  *#recover(): Generator<Row | Fault> {
    const held = this.#release();
    const last = held.length > 1 ? held.splice(-1) : [];
    for (const line of held) yield this.#alone(line);
    yield* this.push(last);
  }

  /** Only a delimiter that occurs in prose calls for quoting; with the others a stray quote is text. */
  #alone(line: Line): Row | Fault {
    const { cells, error } = this.#parse(line.text);
    if (error === undefined) return { line: line.number, cells };
    const quotesAreText = this.#delimiter === '\t' || this.#delimiter === NO_DELIMITER;
    return quotesAreText ? this.#unquoted(line) : new Fault(STRAY_QUOTE, { file: this.#file, line: line.number });
  }

  #release(): Line[] {
    const held = this.#held;
    this.#held = [];
    this.#heldLength = 0;
    return held;
  }

  #unquoted({ number, text }: Line): Row {
    return { line: number, cells: withoutLineEnd(text).split(this.#delimiter) };
  }

  #parse(text: string): { cells: string[]; error?: Papa.ParseError['code'] } {
    // The parser takes spaces after a closing quote only before a line end.
    const { data, errors } = this.#parser.parse(`${withoutLineEnd(text)}\n`, 0, false) as Papa.ParseResult<string[]>;
    return { cells: data[0], error: errors.at(0)?.code };
  }
}

function withoutLineEnd(text: string): string {
  if (text.endsWith('\r\n')) return text.slice(0, -2);
  return text.endsWith('\n') || text.endsWith('\r') ? text.slice(0, -1) : text;
}

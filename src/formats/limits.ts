/** What the readers accept. docs/formats.md states these to users. */
import { figure } from '../base/figures.ts';
import { Fault, type Whereabouts } from '../fault.ts';

/** In UTF-16 units: about three times "War and Peace". It bounds a line, a row and a JSON record too. */
export const MAX_DOCUMENT_LENGTH = 10_000_000;

/** Of XML elements and JSON values. Editions nest a few dozen deep. */
export const MAX_NESTING = 256;

/** As many as Excel has. */
export const MAX_COLUMNS = 16_384;

export function tooLong(what: string, whereabouts: Whereabouts): Fault {
  const limit = figure(MAX_DOCUMENT_LENGTH);
  return new Fault(`this ${what} is longer than the limit of ${limit} characters; split it`, whereabouts);
}

export function tooDeep(whereabouts: Whereabouts): Fault {
  return new Fault(`this nests deeper than the limit of ${MAX_NESTING} levels`, whereabouts);
}

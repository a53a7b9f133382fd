/** Where a fault lies. Lines and columns count from 1; a table's column goes by its name. */
export interface Whereabouts {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number | string;
}

/**
 * Something wrong in what a user gave us, as opposed to a bug. Its message names file, place and cause, and is
 * all that a command prints.
 */
export class Fault extends Error {
  override readonly name: string = 'Fault';
  /** The cause alone, so that a caller who knows more of the whereabouts can throw it again. */
  readonly reason: string;
  readonly whereabouts: Whereabouts;

  constructor(reason: string, whereabouts: Whereabouts = {}) {
    const { file, line, column } = whereabouts;
    const position = [file, line, typeof column === 'number' ? column : undefined].filter((part) => part !== undefined);
    const prefixes = [position.join(':'), typeof column === 'string' ? `column "${column}"` : ''];
    super([...prefixes.filter(Boolean), reason].join(': '));
    this.reason = reason;
    this.whereabouts = whereabouts;
  }
}

/** Several faults found at once. Its message has a line for each. */
export class Faults extends Fault {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(faults[0].reason, faults[0].whereabouts);
    this.faults = faults;
    this.message = faults.map((fault) => fault.message).join('\n');
  }
}

export type Cell = string | number | boolean | null | undefined;

/** Excel holds no more in a cell. */
const MAX_CELL_LENGTH = 32_767;

/** A cell as a spreadsheet must get it. Text that would run as a formula gets an apostrophe; numbers stay numbers. */
export function spreadsheetCell(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH - 1)}…` : text;
}

/** What the commands that report on rules share: a view for people, and JSON Lines for programs. */
import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { figure } from '../base/figures.ts';
import { WrongCall } from './exit.ts';
import { type OutputFlags, outputPath } from './options.ts';
import { madePrintable, noPaint, type Paint, paintFor } from './terminal.ts';

/** Lines without their ends. Every string in the item is already safe to print. */
export type ReportView<Item> = (item: Item, paint: Paint) => readonly string[];

export function addReport(command: Command): Command {
  const format = new Option('-f, --format <format>', 'by default text on a terminal or in a .txt file, else jsonl');
  return command
    .optionsGroup('Output:')
    .option('-o, --output <file>', 'write here', outputPath)
    .addOption(format.choices(['text', 'jsonl']))
    .optionsGroup('Options:')
    .hook('preAction', () => void isForPeople(command.opts()));
}

function isForPeople({ format, output = '-' }: OutputFlags): boolean {
  if (format !== undefined) return format === 'text';
  if (output === '-') return process.stdout.isTTY;
  const extension = extname(output).toLowerCase();
  if (['', '.json', '.jsonl', '.txt'].includes(extension)) return extension === '.txt';
  throw new WrongCall(`a report is no ${extension} file; name a .txt or .jsonl one, or choose with --format`);
}

export function render<Item>(item: Item, view: ReportView<Item>, flags: OutputFlags): string {
  if (!isForPeople(flags)) return `${JSON.stringify(item)}\n`;
  const paint = (flags.output ?? '-') === '-' ? paintFor(process.stdout) : noPaint;
  return `${view(madePrintable(item), paint).join('\n')}\n`;
}

/** A heading and its lines after a blank one, or nothing if there are none. `more` counts the lines that were cut. */
export function section(heading: string, lines: readonly string[], paint: Paint, more = 0): string[] {
  const rest = more > 0 ? [paint('dim', `and ${more} more; --all shows them`)] : [];
  return lines.length === 0 ? [] : ['', paint('bold', heading), ...[...lines, ...rest].map((line) => `  ${line}`)];
}

/** Lines up cells. Numbers go to the right. */
export function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const shown = (cell: string | number): string => (typeof cell === 'number' ? figure(cell) : cell);
  const widths =
    rows.at(0)?.map((_, column) => rows.reduce((most, row) => Math.max(most, shown(row[column]).length), 0)) ?? [];
  const pad = (cell: string | number, column: number): string =>
    typeof cell === 'number' ? shown(cell).padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

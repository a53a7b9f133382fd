/** What the commands that report on rules share. Every start of one loads this file, so it imports nothing heavy. */
import { type Command, Option } from 'commander';
import { extname } from 'node:path';
import type { Analysis } from '../compiler/index.ts';
import { addOutputFile, type OutputFlags } from './options.ts';
import { noPaint, type Paint, paintFor, printable } from './terminal.ts';

export function addReport(command: Command): Command {
  const format = new Option('-f, --format <format>', 'by default text on a terminal, jsonl in a pipe');
  return addOutputFile(command).addOption(format.choices(['text', 'jsonl'])).optionsGroup('Options:');
}

/** Gives the text of one item of a report: a line of JSON, or the lines of its view for people. */
export function renderer({ format, output = '-' }: OutputFlags) {
  const forPeople = format ? format === 'text' : output === '-' ? process.stdout.isTTY : extname(output) === '.txt';
  const paint = output === '-' ? paintFor(process.stdout) : noPaint;
  return <Item>(item: Item, view: (item: Item, paint: Paint) => string[]): string =>
    forPeople ? view(madePrintable(item), paint).map((line) => `${line}\n`).join('') : `${JSON.stringify(item)}\n`;
}

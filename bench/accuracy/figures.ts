/** What the sections share: the gazetteers, and tables in the Markdown of the docs. */
import { join } from 'node:path';
import { percent } from '../../src/base/figures.ts';
import type { Fault } from '../../src/fault.ts';
import { type Gazetteer, openGazetteer } from '../../src/gazetteer/index.ts';

export const tenths = (share: number): string => percent(share, 1);

export function refuse(fault: Fault): never {
  throw fault;
}

/** The built-in one, with the data folder's. */
export function fullGazetteer(data: string): Promise<Gazetteer> {
  return openGazetteer({ sources: [join(data, 'gazetteer')] });
}

export function printTable(
  title: string,
  heading: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const all = [heading, ...rows].map((row) => row.map(String));
  const widths = heading.map((_, column) => Math.max(3, ...all.map((row) => row[column].length)));
  all.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const lines = all.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  console.log(`## ${title}\n\n${lines.join('\n')}\n`);
}

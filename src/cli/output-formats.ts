/** Which format a run writes. */
import { extname } from 'node:path';
import { formatOfFile, OUTPUT_FORMATS } from '../formats/output.ts';
import type { Job } from '../formats/result.ts';
import { WrongCall } from './exit.ts';
import type { OutputFlags } from './options.ts';

/** Each command's own view for people. */
export const TEXT = 'text';
/** The report. It draws on the pack and the gazetteer, which other formats do without. */
export const HTML = 'html';

const OWN_FORMATS: Readonly<Record<string, string | undefined>> = { '.txt': TEXT, '.html': HTML, '.htm': HTML };

export function formatsFor(job: Job): string[] {
  return [TEXT, HTML, ...Object.keys(OUTPUT_FORMATS).filter((name) => OUTPUT_FORMATS[name].jobs.includes(job))];
}

export function chooseFormat(job: Job, { format, output = '-' }: OutputFlags): string {
  if (format !== undefined) return format;
  if (output === '-') return process.stdout.isTTY ? TEXT : 'jsonl';
  const extension = extname(output).toLowerCase();
  if (extension === '') return 'jsonl';
  const named = OWN_FORMATS[extension] ?? formatOfFile(output);
  if (named !== undefined && formatsFor(job).includes(named)) return named;
  throw new WrongCall(`${job} writes no ${extension} files; choose with --format from ${formatsFor(job).join(', ')}`);
}

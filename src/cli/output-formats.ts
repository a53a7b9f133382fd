/** Which format a run writes. */
import { extname } from 'node:path';
import { formatOfFile, OUTPUT_FORMATS, type OutputFormat } from '../formats/output.ts';
import type { Job } from '../formats/result.ts';
import { WrongCall } from './exit.ts';
import type { OutputFlags } from './options.ts';

/** Each command's own view for people. */
export const TEXT = 'text';

export const FORMATS: Readonly<Record<string, OutputFormat>> = {
  ...OUTPUT_FORMATS,
};

export function formatsFor(job: Job): string[] {
  return [TEXT, ...Object.keys(FORMATS).filter((name) => FORMATS[name].jobs.includes(job))];
}

export function chooseFormat(job: Job, { format, output = '-' }: OutputFlags): string {
  if (format !== undefined) return format;
  if (output === '-') return process.stdout.isTTY ? TEXT : 'jsonl';
  const extension = extname(output).toLowerCase();
  if (extension === '') return 'jsonl';
  const named = extension === '.txt' ? TEXT : formatOfFile(output, FORMATS);
  if (named !== undefined && formatsFor(job).includes(named)) return named;
  throw new WrongCall(`${job} writes no ${extension} files; choose with --format from ${formatsFor(job).join(', ')}`);
}

/** `rulec fmt`. A file that cannot be read, parsed or written is left as it is, and stops no other. */
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { formatRules } from '../authoring/format/format.ts';
import { Fault } from '../fault.ts';
import { STANDARD_INPUT } from '../formats/source.ts';
import { ALWAYS_UTF8, decodeText, readText } from '../formats/text.ts';
import { fail, report } from './exit.ts';
import { writeText } from './output.ts';
import { printDiagnostics, rulesFilesIn } from './rules.ts';
import { printable } from './terminal.ts';

export async function formatFiles(paths: readonly string[], check: boolean): Promise<void> {
  for (const file of paths.flatMap(rulesFilesIn)) {
    try {
      await formatFile(file, check);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report(error);
    }
  }
}

async function formatFile(path: string, check: boolean): Promise<void> {
  const piped = path === STANDARD_INPUT;
  const name = piped ? 'standard input' : path;
  const written = piped ? decodeText(await buffer(process.stdin), name, ALWAYS_UTF8) : readText(path, ALWAYS_UTF8);
  const { text, faults } = formatRules({ path: resolve(name), name, text: written });
  if (faults.length > 0) return printDiagnostics(faults);
  if (piped && !check) return writeText(text);
  if (text === written) return;
  if (check) fail();
  else await writeText(text, path);
  process.stdout.write(`${printable(name)}\n`);
}

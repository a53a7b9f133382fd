/** `rulec fmt`. A file that cannot be read, parsed or written is left as it is, and stops no other. */
import { resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { formatRules } from '../authoring/format/format.ts';
import { Fault } from '../fault.ts';
import { expandFolders } from '../formats/files.ts';
import { STANDARD_INPUT } from '../formats/source.ts';
import { ALWAYS_UTF8, decodeText, readText } from '../formats/text.ts';
import { isRulesFile } from '../packs/find.ts';
import { fail, report } from './exit.ts';
import { writeText } from './output.ts';
import { printDiagnostics } from './rules.ts';
import { printable } from './terminal.ts';

const PACKAGES = `${sep}node_modules${sep}`;

export async function formatFiles(paths: readonly string[], check: boolean): Promise<void> {
  for (const path of paths) {
    const isOwn = (file: string): boolean => !resolve(file).slice(resolve(path).length).includes(PACKAGES);
    for (const file of expandFolders([path], (file) => isRulesFile(file) && isOwn(file))) {
      try {
        if (file instanceof Fault) throw file;
        await formatFile(file, check);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        report(error);
      }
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

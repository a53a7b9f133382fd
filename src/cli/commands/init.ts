import { join } from 'node:path';
import type { Command } from 'commander';
import { Sources, writeFiles } from '../files.ts';
import { columns } from '../reports.ts';
import { printable } from '../terminal.ts';

export default function (program: Command): void {
  program
    .command('init')
    .description('start a pack: a few working rules, with tests and entries to try them on')
    .argument('[folder]', 'where to put it', 'my-pack')
    .action(async (folder: string) => {
      const { starterPack } = await import('../../authoring/init.ts');
      const files = starterPack(folder);
      await writeFiles(files, new Sources());
      const [pack, entries] = [folder, join(folder, 'entries.csv')].map(quoted);
      const steps = columns([
        [`rulec test ${pack}`, '# run the examples'],
        [`rulec locate ${entries} --pack ${pack}`, '# place the entries'],
        [`rulec coverage ${entries} --pack ${pack}`, '# find the next rule to write'],
      ]);
      const lines = [
        'Wrote',
        ...files.map(({ path }) => `  ${path}`),
        '',
        'Now try',
        ...steps.map((step) => `  ${step}`),
      ];
      process.stdout.write(printable(`${lines.join('\n')}\n`));
    });
}

/** As a shell needs it, so that the commands can be pasted. */
function quoted(path: string): string {
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}

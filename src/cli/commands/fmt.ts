import type { Command } from 'commander';

export default function (program: Command): void {
  program
    .command('fmt')
    .description('lay out .rules files in the standard way, in place')
    .argument('<rules...>', '.rules files, folders of them, or - for standard input to standard output')
    .option('--check', 'change nothing; list the files that are not formatted, and fail if there are any')
    .action(async (paths: string[], { check = false }: { check?: boolean }) => {
      const { formatFiles } = await import('../format-files.ts');
      await formatFiles(paths, check);
    });
}

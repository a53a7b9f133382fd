import { type Command, Option } from 'commander';

export default function (program: Command): void {
  program
    .command('lsp')
    .description('serve an editor by the Language Server Protocol, on standard input and output')
    // Editors' client libraries add these two.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async () => {
      const { createConnection } = await import('vscode-languageserver/node');
      const { serve } = await import('../../authoring/lsp/server.ts');
      serve(createConnection(process.stdin, process.stdout));
    });
}

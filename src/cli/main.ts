/** The `rulec` command. */
import { Command } from 'commander';
import { VERSION } from '../version.ts';
import { conclude } from './exit.ts';

type Load = () => Promise<{ default: (program: Command) => void }>;

/** By their headings in the help. Each module adds its command to the program. */
const COMMANDS: Record<string, Record<string, Load>> = {
  'Read texts:': {
    parse: () => import('./commands/parse.ts'),
    locate: () => import('./commands/locate.ts'),
    geoparse: () => import('./commands/geoparse.ts'),
  },
  'Review and improve results:': {
    serve: () => import('./commands/serve.ts'),
    evaluate: () => import('./commands/evaluate.ts'),
    learn: () => import('./commands/learn.ts'),
    gazetteer: () => import('./commands/gazetteer.ts'),
  },
  'Write rules:': {
    init: () => import('./commands/init.ts'),
    compile: () => import('./commands/compile.ts'),
    check: () => import('./commands/check.ts'),
    test: () => import('./commands/test.ts'),
    explain: () => import('./commands/explain.ts'),
    coverage: () => import('./commands/coverage.ts'),
    diff: () => import('./commands/diff.ts'),
    fmt: () => import('./commands/fmt.ts'),
    lsp: () => import('./commands/lsp.ts'),
  },
};

const program = new Command('rulec')
  .description('Compiles rules into a fast phrase matcher, and puts the places that it finds on a map.')
  .version(VERSION)
  .showHelpAfterError('(add --help to see how to call it)')
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .commandsGroup('Learn more:')
  .helpCommand('help [command]', 'show how to call a command')
  .exitOverride();

async function main(): Promise<void> {
  // A call loads only its own command. The help, and the guess at a misspelt name, need them all.
  const [, , called] = process.argv;
  const isCommand = Object.values(COMMANDS).some((group) => Object.hasOwn(group, called));
  for (const [heading, group] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const [name, load] of Object.entries(group)) {
      if (!isCommand || name === called) (await load()).default(program);
    }
  }
  await program.parseAsync();
}

main().catch(conclude);

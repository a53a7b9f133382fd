#!/usr/bin/env node
/** The `rulec` command. */
import { Command } from 'commander';
import { VERSION } from '../version.ts';
import { conclude } from './exit.ts';

/** In the order of the help. Each module adds its command to the program. */
const COMMANDS = {
  // Texts
  parse: () => import('./commands/parse.ts'),
  locate: () => import('./commands/locate.ts'),
  geoparse: () => import('./commands/geoparse.ts'),
  evaluate: () => import('./commands/evaluate.ts'),

  // Rules
  init: () => import('./commands/init.ts'),
  compile: () => import('./commands/compile.ts'),
  check: () => import('./commands/check.ts'),
  test: () => import('./commands/test.ts'),
  explain: () => import('./commands/explain.ts'),
  coverage: () => import('./commands/coverage.ts'),
  diff: () => import('./commands/diff.ts'),
  fmt: () => import('./commands/fmt.ts'),
  lsp: () => import('./commands/lsp.ts'),

  // Places
  serve: () => import('./commands/serve.ts'),
  learn: () => import('./commands/learn.ts'),
  gazetteer: () => import('./commands/gazetteer.ts'),
};

const program = new Command('rulec')
  .description('Compiles rules into a fast phrase matcher, and puts the places that it finds on a map.')
  .version(VERSION)
  .showHelpAfterError('(add --help to see how to call it)')
  .exitOverride();

// A call loads only its own command. The help, and the guess at a misspelt name, need them all.
const called = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);

Promise.all((called.length > 0 ? called : Object.entries(COMMANDS)).map(([, load]) => load()))
  .then((modules) => {
    for (const { default: addTo } of modules) addTo(program);
    return program.parseAsync();
  })
  .catch(conclude);

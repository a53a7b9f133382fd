#!/usr/bin/env node
/** The `rulec` command. */
import { readdirSync } from 'node:fs';
import { Command } from 'commander';
import { VERSION } from '../version.ts';
import { conclude } from './exit.ts';

const program = new Command('rulec')
  .description('Compiles rules into a fast phrase matcher, and puts the places that it finds on a map.')
  .version(VERSION)
  .showHelpAfterError('(add --help to see how to call it)')
  .exitOverride();

for (const file of readdirSync(new URL('commands', import.meta.url)).filter((name) => /(?<!\.d)\.[jt]s$/.test(name))) {
  const { default: register } = (await import(`./commands/${file}`)) as { default: (program: Command) => void };
  register(program);
}

await program.parseAsync().catch(conclude);

/** Generates the `.rules` parser from its grammar. */
import { readFileSync } from 'node:fs';
import peggy from 'peggy';
import { shipped } from '../../src/shipped.ts';
import { generate } from '../output.ts';

const grammar = readFileSync(shipped('grammar/rules.peggy'), 'utf8');

generate(
  'parser.cjs',
  peggy.generate(grammar, { output: 'source', format: 'commonjs', allowedStartRules: ['Outline', 'Declaration'] }),
);

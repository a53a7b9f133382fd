/**
 * Runs the examples in README.md and docs/. Each page has a fresh folder, and its fences run from top to bottom:
 *
 * - `rules` must compile and pass its own tests, unless it is marked `fragment`.
 * - Any fence marked `file=PATH` is saved there, or with `append` added to it.
 * - In `console`, each line after `$ ` is run, and must print the lines below it. There `...` stands for any lines and
 *   `…` for any text within a line. A command with no lines below it must succeed.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runExamples } from '../../src/authoring/examples.ts';
import { compileOrThrow, formatDiagnostic, instantiate } from '../../src/compiler/index.ts';
import { shipped } from '../../src/shipped.ts';
import { folderWith, RULEC } from '../cli/rulec.ts';

const pages = ['README.md', ...fs.readdirSync(shipped('docs')).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md') && fs.existsSync(shipped(page)),
);

function fencesOf(page: string) {
  const markdown = fs.readFileSync(shipped(page), 'utf8');
  return [...markdown.matchAll(/^( *)```(.*)\n([^]*?)^\1```$/gm)].map(({ 1: indent, 2: info, 3: body, index }) => ({
    at: `${page}:${markdown.slice(0, index).split('\n').length}`,
    marks: info.split(' '),
    file: /file=(\S+)/.exec(info)?.[1],
    body: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));
}

/** A folder such as a user has, with the package installed and the examples copied. */
function workplace() {
  const launch = [process.execPath, '--import', shipped('test/docs/terminal.mjs'), ...RULEC].map((word) => `'${word}'`);
  const root = folderWith({ 'bin/rulec': `#!/bin/sh\nexec ${launch.join(' ')} "$@"\n` });
  const [bin, folder, transcript] = ['bin', 'work', 'transcript'].map((name) => join(root, name));
  fs.chmodSync(join(bin, 'rulec'), 0o755);
  for (const made of [folder, join(root, 'node_modules')]) fs.mkdirSync(made);
  fs.symlinkSync(shipped(''), join(root, 'node_modules/rulec'));
  fs.cpSync(shipped('examples'), join(folder, 'examples'), { recursive: true });

  async function run(command: string) {
    const output = fs.openSync(transcript, 'w');
    const env = { ...process.env, FORCE_COLOR: '0', PATH: bin + delimiter + process.env.PATH };
    const [status] = await once(
      spawn(command, { shell: true, cwd: folder, env, stdio: ['ignore', output, output] }),
      'close',
    );
    fs.closeSync(output);
    return { status, printed: fs.readFileSync(transcript, 'utf8') };
  }
  return { folder, run };
}

const tidy = (text: string) => `${text.replace(/ +$/gm, '').trim()}\n`;

function patternOf(shown: string) {
  const escaped = shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/^ *\\\.\\\.\\\.\n/gm, '(?:.*\n)*?').replaceAll('…', '.*')}$`);
}

test.each(pages)('the examples in %s work as shown', async (page) => {
  const { folder, run } = workplace();
  for (const { at, marks, file, body } of fencesOf(page)) {
    const path = join(folder, file ?? 'example.rules');
    if (file) {
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, body, { flag: marks.includes('append') ? 'a' : 'w' });
    }
    if (marks[0] === 'rules' && !marks.includes('fragment')) {
      const { ruleSet, tables } = compileOrThrow(path, file ? {} : { source: body });
      const failures = runExamples(ruleSet, instantiate(tables)).flatMap(({ failure }) => failure ?? []);
      expect.soft(failures.map(formatDiagnostic), at).toEqual([]);
    }
    for (const call of marks[0] === 'console' ? body.split(/^\$ /m).slice(1) : []) {
      const [command] = call.split(/(?<!\\)\n/, 1);
      const shown = tidy(call.slice(command.length));
      const { status, printed } = await run(command);
      if (shown === '\n') expect.soft(status, `${at}: ${command}\n${printed}`).toBe(0);
      else if (!patternOf(shown).test(tidy(printed))) expect.soft(tidy(printed), `${at}: ${command}`).toBe(shown);
    }
  }
});

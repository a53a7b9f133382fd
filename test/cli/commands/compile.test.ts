import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, rulec, startRulec } from '../rulec.ts';

test('compile writes a module and its declarations', async () => {
  const cwd = folderWith({ 'a.rules': 'greeting <- "hello"' });
  expect(await rulec(['compile', 'a.rules', '--standalone', '-o', 'out.mjs'], { cwd })).toMatchObject({ status: 0 });
  const { parse } = await import(join(cwd, 'out.mjs'));
  expect(parse('Hello!').phrases).toEqual([{ type: 'greeting', start: 0, end: 5, value: 'Hello', children: [] }]);
  expect(readFileSync(join(cwd, 'out.d.mts'), 'utf8')).toContain('greeting: string');
});

test('compile, check and test fail at the faulty line, and write nothing', async () => {
  const cwd = folderWith({ 'a.rules': 'a <- "x"\nb <- aa', 'b.rules': 'a <- "x"\ntest "y" is a\ntest "x" is a' });
  const calls = [
    ['compile', 'a.rules'],
    ['check', '.'],
    ['test', 'b.rules'],
  ];
  const [compiled, checked, tested] = await Promise.all(calls.map((call) => rulec(call, { cwd })));
  expect(compiled).toMatchObject({ status: 1, stderr: expect.stringContaining('a.rules:2:6: error unknown-name') });
  expect(checked).toMatchObject({ status: 1, stderr: expect.stringContaining('3 rules: 1 error, 0 warnings') });
  expect(tested).toMatchObject({
    status: 1,
    stdout: '1 passed, 1 failed\n',
    stderr: expect.stringContaining('b.rules:2:1'),
  });
  expect(existsSync(join(cwd, 'a.js'))).toBe(false);
});

test('--watch outlives a fault, and follows the lists', async () => {
  const cwd = folderWith({ 'a.rules': 'a <- list("words.csv")' });
  let log = '';
  startRulec(['compile', 'a.rules', '--watch'], { cwd }).stderr.on('data', (data) => (log += data));
  await expect.poll(() => log, { timeout: 120_000 }).toContain('nothing written');
  writeFileSync(join(cwd, 'words.csv'), 'word\nwiorsta\n');
  await expect.poll(() => log, { timeout: 120_000 }).toContain('wrote a.js');
  expect(readFileSync(join(cwd, 'a.js'), 'utf8')).toContain('wiorsta');
});

test('compile warns of a module that Node would take for CommonJS', async () => {
  const cwd = folderWith({ 'package.json': '{ "type": "commonjs" }', 'src/a.rules': 'a <- "x"' });
  expect(await rulec(['compile', 'src/a.rules'], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('name a .mjs file'),
  });
});

test("check reads a pack's settings, and passes over installed packages", async () => {
  const cwd = folderWith({
    'mine/pack.yaml': 'version: 1\nrules: a.rules\nnmaes: {}',
    'mine/a.rules': 'a <- "x"',
    'node_modules/other/b.rules': 'b <-',
  });
  const [folder, pack] = await Promise.all(
    [['.'], ['--pack', 'mine']].map((args) => rulec(['check', ...args], { cwd })),
  );
  expect(folder).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: mine.pack.yaml:3:1: .*\n1 rule: /),
  });
  expect(pack).toMatchObject({ status: 1, stderr: expect.stringContaining('"nmaes"') });
});

test('a diagnostic that quotes several lines keeps its fix', async () => {
  const cwd = folderWith({ 'a.rules': 'a <- "x" => { one: 1,\n  two: 2 }.tow' });
  const { stderr } = await rulec(['check', 'a.rules'], { cwd });
  expect(stderr).toContain('{ one: 1, two: 2 } has no field "tow"');
  expect(stderr).toContain('fix: did you mean "two"?');
});

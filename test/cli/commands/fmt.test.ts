import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, rulec } from '../rulec.ts';

const FILES = {
  'a.rules': 'a <- (',
  'b.rules': new Uint8Array([0x23, 0xb3]),
  'good.rules': 'a <- "b"\n',
  'topics/untidy.rules': '\ufeffa<-"b"',
  'node_modules/theirs/index.rules': 'a<-"b"',
};

test('formats the files that it can, names them, and reports the others', async () => {
  const cwd = folderWith(FILES);
  const { status, stdout, stderr } = await rulec(['fmt', '.'], { cwd });
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'topics/untidy.rules\n' });
  expect(stderr).toContain('a.rules:1:7: error syntax');
  expect(stderr).toContain('b.rules:1: this is not UTF-8 text');
  expect([read('a.rules'), read('topics/untidy.rules')]).toEqual(['a <- (', 'a <- "b"\n']);
});

test('--check names a file that is not formatted, and changes nothing', async () => {
  const cwd = folderWith(FILES);
  const run = await rulec(['fmt', '--check', 'good.rules', 'topics'], { cwd });
  expect(run).toMatchObject({ status: 1, stdout: 'topics/untidy.rules\n', stderr: '' });
  expect(readFileSync(join(cwd, 'topics/untidy.rules'), 'utf8')).toBe(FILES['topics/untidy.rules']);
});

test('formats standard input', async () => {
  expect(await rulec(['fmt', '-'], { input: 'a<-"b"' })).toMatchObject({ status: 0, stdout: 'a <- "b"\n' });
});

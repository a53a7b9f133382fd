/** What the commands show on a terminal is tested through docs/authoring.md. */
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, rulec } from '../rulec.ts';

const jsonl = (...texts: string[]) =>
  texts.map((text, index) => `${JSON.stringify({ id: `${index}`, text })}\n`).join('');

test('coverage passes a gate that it just meets, and fails one that it misses', async () => {
  const cwd = folderWith({ 'a.rules': 'a <- "x"\nb <- "z"', 'in.txt': 'x '.repeat(29) + 'y '.repeat(71) });
  const { status, stderr, lines } = await rulec(
    'coverage in.txt -r a.rules --min-tokens 29% --min-rules 51 --entries'.split(' '),
    { cwd },
  );
  expect(lines).toMatchObject([
    { id: 'in', covered: 29 },
    { total: 0.29, rulesFired: 0.5 },
  ]);
  expect(stderr).toBe('error: 50.0% of the rules fired, and --min-rules asks for 51%\n');
  expect(status).toBe(1);
});

test('diff names a document that is past its budget, and goes on', async () => {
  const number = 'n <- regexp(/\\d+/)\n';
  const cwd = folderWith({
    'a.rules': number,
    'b.rules': `${number}n <- n n`,
    'in.jsonl': jsonl('1 '.repeat(200), '1 2'),
  });
  const { status, stderr, lines } = await rulec('diff a.rules b.rules in.jsonl --budget phrases=100'.split(' '), {
    cwd,
  });
  expect(stderr).toMatch(/^error: in.jsonl:1: the rule for n \(b.rules:2\) .* in document "0"/);
  expect(lines).toMatchObject([{ id: '1', phrases: [{ text: '1 2' }] }, { summary: { documents: 1, changed: 1 } }]);
  expect(status).toBe(1);
});

test('diff overwrites neither version', async () => {
  const cwd = folderWith({ 'a.rules': 'a <- "x"', 'b.rules': 'a <- "y"', 'in.txt': 'x' });
  const { status, stderr } = await rulec('diff a.rules b.rules in.txt -o a.rules -f text'.split(' '), { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining('will not overwrite')]);
});

test('init writes nothing where one of its files is already', async () => {
  const cwd = folderWith({ 'pack.yaml': 'mine' });
  const { status, stderr } = await rulec(['init', '.'], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining('pack.yaml: this is already there')]);
  expect(readdirSync(cwd)).toEqual(['pack.yaml']);
});

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import { folderWith, RULEC, rulec, startRulec } from './rulec.ts';

const PARSE = ['parse', '--rules', 'n.rules'];
const record = (id, text = `${id} houses`) => `${JSON.stringify({ id: String(id), text })}\n`;
const records = (count) => Array.from({ length: count }, (_, id) => record(id)).join('');
const project = (files = {}) => folderWith({ 'n.rules': 'n <- regexp(/\\d+/)\n', 'in.jsonl': records(2), ...files });
const contentOf = (...path) => readFileSync(join(...path), 'utf8');

describe('exit status', () => {
  it.each([
    [['prase'], 'Did you mean parse?'],
    [['parse', 'in.jsonl'], '--pack'],
    [['parse', '--rules', 'sgkp'], 'named with --pack'],
    [['locate', '--pack', 'sgkp', '--areas'], 'only in --format geojson'],
    [[...PARSE, '--jobs', '0'], '1 or more'],
    [[...PARSE, '--budget', 'lots'], 'phrases=N'],
    [[...PARSE, 'in.jsonl', '-o', 'out.geojson'], 'parse writes no .geojson files'],
  ])('is 2 for the wrong call %j', async (args, message) => {
    expect(await rulec(args, { cwd: project() })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('is 1 after a bad record, which is reported while the rest go on', async () => {
    const cwd = project({ 'in.jsonl': `${record(1)}{"id": oops\n${record(3)}` });
    const { status, stderr, lines } = await rulec([...PARSE, 'in.jsonl'], { cwd });
    expect(lines.map(({ id }) => id)).toEqual(['1', '3']);
    expect(stderr).toMatch(/^error: in.jsonl:2[^\n]+\n$/);
    expect(status).toBe(1);
  });
});

describe('-o', () => {
  it('gives new output, or else a reason and the old output untouched (case 17)', async () => {
    const cwd = project({ 'out.json': 'old' });
    const failed = await rulec([...PARSE, 'absent.txt', '-o', 'out.json'], { cwd });
    expect(failed).toMatchObject({ status: 1, stderr: expect.stringContaining('absent.txt: cannot be read') });
    expect(contentOf(cwd, 'out.json')).toBe('old');

    expect(await rulec([...PARSE, 'in.jsonl', '-o', 'out.json'], { cwd })).toMatchObject({ status: 0, stdout: '' });
    expect(JSON.parse(contentOf(cwd, 'out.json'))).toHaveLength(2);
  });

  it.each(['./in.jsonl', 'n.rules'])('does not overwrite %s', async (file) => {
    const cwd = project();
    const before = contentOf(cwd, file);
    const { status, stderr } = await rulec([...PARSE, 'in.jsonl', '-f', 'jsonl', '-o', file], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining('will not overwrite')]);
    expect(contentOf(cwd, file)).toBe(before);
  });

  it('leaves nothing behind after Ctrl-C', async () => {
    const cwd = project();
    const child = startRulec([...PARSE, '-o', 'out.jsonl'], { cwd });
    child.stdin.write(records(10));
    await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(3), { timeout: 60_000 });
    child.kill('SIGINT');
    const [stderr, [, signal]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect([stderr, signal]).toEqual(['', 'SIGINT']);
    expect(readdirSync(cwd)).toEqual(['in.jsonl', 'n.rules']);
  });
});

describe('standard output', () => {
  it('ends quietly when its reader has seen enough', async () => {
    const child = startRulec([...PARSE, 'in.jsonl'], { cwd: project({ 'in.jsonl': records(20_000) }) });
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect([stderr, status]).toEqual(['', 0]);
  });

  it.runIf(existsSync('/dev/full'))('says that the disk is full', () => {
    const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
    const run = spawnSync(process.execPath, [...RULEC, ...PARSE, 'in.jsonl'], { cwd: project(), stdio });
    expect(String(run.stderr)).toBe('error: standard output: cannot be written: no space left on device\n');
    expect(run.status).toBe(1);
  });

  it("shows a text's terminal escapes, and does not send them", async () => {
    const cwd = project({ 'n.rules': 'all <- regexp(/.+/)+\n' });
    const input = record('\x1b]0;title\x07', 'a \x1b[2J \x9b2J b');
    const { stdout } = await rulec([...PARSE, '--format', 'text'], { cwd, input });
    expect(stdout).toContain('␛]0;title␇');
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  });
});

describe('--record-versions', () => {
  it('gives the same output wherever the same rules lie, and another version for other rules (case 18)', async () => {
    const args = [...PARSE, 'in.jsonl', '--record-versions'];
    const [here, there] = [project(), project()];
    const [first, second] = await Promise.all([rulec(args, { cwd: here }), rulec(args, { cwd: there })]);
    expect(second.stdout).toBe(first.stdout);
    expect(Object.keys(first.lines[0].versions)).toEqual(['rulec', 'pack n.rules']);

    writeFileSync(join(there, 'n.rules'), 'n <- regexp(/\\d\\d?/)\n');
    expect((await rulec(args, { cwd: there })).lines[0].versions).not.toEqual(first.lines[0].versions);
  });
});

it('says when the rules are not for the command', async () => {
  const calls = [
    ['geoparse', '--pack', 'sgkp'],
    ['locate', '--rules', 'n.rules'],
  ].map((call) => rulec([...call, 'in.jsonl', '--no-default-gazetteer'], { cwd: project() }));
  expect((await Promise.all(calls)).map(({ stderr }) => stderr)).toEqual([
    expect.stringContaining('the rules of sgkp are for `rulec locate`'),
    expect.stringContaining('the rules of n.rules make no clues'),
  ]);
});

it('shows faults in the rules as check does', async () => {
  const { stderr, status } = await rulec(PARSE, { cwd: project({ 'n.rules': 'n <- m' }) });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^n\.rules:1:6: error unknown-name/)]);
});

it('tells once of each kind of file that it passes over', async () => {
  const cwd = project({ 'pages/1.txt': '1', 'pages/1.jpg': '', 'pages/2.JPG': '', 'pages/notes.docx': '' });
  const { stderr } = await rulec([...PARSE, 'pages'], { cwd });
  expect(stderr.match(/\w+\.\w+(?=: passed over)/g)).toEqual(['1.jpg', 'notes.docx']);
});

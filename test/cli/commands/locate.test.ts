import { describe, expect, test } from 'vitest';
import { folderWith, rulec } from '../rulec.ts';

const jsonLines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Written in the dictionary's style. */
const FILES = {
  'places.csv': 'name,lat,lon\nGrabówka,53.3,22.06\nZalesie,53.31,22.1\n',
  'entries.jsonl': jsonLines(
    { id: 'a', text: 'Zalesie, wś, pow. łomżyński, gm. Grabówka, 12 dm.' },
    { id: 'b', text: 'Xqzew, wś, pow. łomżyński, o 2 w. na płn. od Zalesia.' },
    { id: 'c', text: 'Xqzew, wś zaginiona.' },
  ),
};
const OPTIONS = ['entries.jsonl', '-p', 'sgkp', '-g', 'places.csv', '--no-default-gazetteer'];

describe('rulec locate', () => {
  test('gives the same lines on two threads as on one', async () => {
    const cwd = folderWith({
      ...FILES,
      'entries.jsonl': FILES['entries.jsonl'].repeat(200).replace(/"id":"\w",/g, ''),
    });
    const [one, two] = await Promise.all(['1', '2'].map((jobs) => rulec(['locate', ...OPTIONS, '-j', jobs], { cwd })));
    expect(one.lines.slice(0, 3)).toMatchObject([
      { headword: 'Zalesie', lat: 53.31, lon: 22.1, fields: { houses: 12 } },
      { basis: 'clues' },
      { lat: null, lon: null, reason: 'it has no clue to its position' },
    ]);
    expect(two).toMatchObject({ status: 0, stdout: one.stdout });
  });

  test('keeps a pin whatever the gazetteer says, measures other entries from it, and shows why', async () => {
    const corrections = 'version: 1\nentries:\n  - { id: a, name: Zalesie, verdict: pin, lat: 53.1, lon: 21.9 }\n';
    const cwd = folderWith({ ...FILES, 'corrections.yaml': corrections });
    const { stdout, status } = await rulec(['locate', ...OPTIONS, '-f', 'text'], { cwd });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Zalesie {2}a\n {2}53\.1000° N, 21\.9000° E ± 1 km {2}pinned\n/);
    expect(stdout).toMatch(
      /Xqzew {2}b\n {2}53\.1[12]\d+° N, 21\.\d+° E ± .* by the clues\n.*\n {2}\+ offset .* Zalesie, \d\.\d km/,
    );
    expect(stdout).toContain('not placed: it has no clue to its position');
  });

  test("refuses the paper's options without its method", async () => {
    const { status, stderr } = await rulec(['locate', '-p', 'sgkp', '--falloff', 'min']);
    expect([status, stderr]).toEqual([2, 'error: --setting and --falloff need --method paper\n']);
  });
});

describe('rulec evaluate', () => {
  test('scores against a gold file as a spreadsheet saves it, and reports its bad rows', async () => {
    const gold = '\uFEFFChecked places\r\nID;Latitude;Longitude\r\na;53,31;22,1\r\n;;\r\nc;53;22\r\nd;152;22\r\n';
    const cwd = folderWith({ ...FILES, 'gold.csv': gold });
    const { lines, stderr, status } = await rulec(['evaluate', ...OPTIONS, '--gold', 'gold.csv'], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(/gold\.csv:6.*latitude "152"/);
    const [{ accuracy, table, errors, counts }] = lines;
    expect(accuracy).toMatchObject({ entries: 2, placed: 1, meanKm: 250, within2: 0.5, insideRadius: 1 });
    expect(table.paper.map(({ falloff }) => falloff)).toEqual(['none', 'log', 'square', 'cube', 'gaussian', 'min']);
    expect(table.posterior.meanKm).toBeGreaterThan(251);
    expect(errors.map(({ id }) => id)).toEqual(['c', 'a']);
    expect(counts).toMatchObject({ entries: 3, byDistricts: [1, 2, 0, 0, 0, 0], bySpatialClues: [1, 1, 0, 0, 0, 0] });
    expect(counts.rules.offsets).toBeGreaterThan(5);
  });

  test('scores the positions and fields of a saved run', async () => {
    const cwd = folderWith({
      'run.jsonl': jsonLines({ id: 1, lat: 50, lon: 20, radiusKm: 5, fields: { kind: ['Wieś', 'folwark'] } }),
      'gold.jsonl': jsonLines({ id: '1', lat: 50.1, lon: 20, fields: { kind: 'wieś' } }),
    });
    const { stdout } = await rulec(['evaluate', '--run', 'run.jsonl', '--gold', 'gold.jsonl', '-f', 'text'], { cwd });
    expect(stdout).toMatch(/Median error +11\.12 km/);
    expect(stdout).toMatch(/kind +0\.500 +1\.000 +0\.667/);
  });
});

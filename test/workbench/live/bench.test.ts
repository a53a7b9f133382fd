import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import type { Ruling } from '../../../src/corrections/schema.ts';
import { Locator } from '../../../src/geoparse/locate/index.ts';
import { benchOn, DIARY, DICTIONARY, type Project, settled } from '../corpora.ts';

const PIN = { verdict: 'pin', lat: 53.05, lon: 21.02 } as const;
const NEAR = 'near <- "near" place:name => { place }\n';

/** A bench, with what a page that is up to date would do on it. */
async function sit(project: Project, files?: Record<string, string>) {
  const opened = await benchOn(project, files);
  const { bench } = opened;
  const seen = async () => ({ revision: (await settled(bench)).revision });
  const site = async (name: string) => (await settled(bench)).findings.sites.find((each) => each.name === name);
  const key = async (name: string) => (await site(name))?.key ?? name;
  return {
    ...opened,
    seen,
    site,
    corrections: () => parse(opened.read('corrections.yaml')),
    decide: async (name: string, ruling: Ruling, mention?: number) =>
      bench.decide({ ...(await seen()), decisions: [{ site: await key(name), ruling, mention }] }),
    edit: async (text: string) => bench.edit({ ...(await seen()), file: 'main.rules', text }),
  };
}

describe('entries', () => {
  test('a pin anchors other entries, until it is undone', async () => {
    const { bench, seen, site, decide, corrections } = await sit(DICTIONARY);
    expect((await site('Croft'))?.point).toBeUndefined();
    await decide('Brook', PIN);
    expect(corrections().entries).toEqual([
      { id: '2', name: 'Brook', text: 'Brook, a lost hamlet near Well.', ...PIN },
    ]);
    expect((await site('Croft'))?.point?.lat).toBeCloseTo(53.01, 1);
    await bench.undo(await seen());
    expect((await site('Croft'))?.point).toBeUndefined();
  });

  test('a decision that moves no anchor redoes its own entry alone', async () => {
    const { bench, decide } = await sit(DICTIONARY);
    await settled(bench);
    const match = vi.spyOn(Locator.prototype, 'locate');
    onTestFinished(() => match.mockRestore());
    await decide('Dale (1)', { verdict: 'unknown' });
    const { edition } = await settled(bench);
    expect(match.mock.calls.map(([{ id }]) => id)).toEqual(['4']);
    expect((await bench.progress({ edition })).findings).toBeUndefined();
  });

  test('a vague pin is no anchor', async () => {
    const { site, decide } = await sit(DICTIONARY);
    await decide('Brook', { ...PIN, radiusKm: 40 });
    expect([(await site('Brook'))?.point?.radiusKm, (await site('Croft'))?.point]).toEqual([40, undefined]);
  });

  test('a decision reaches one sub-entry, and a second replaces it whole', async () => {
    const { site, decide, corrections } = await sit(DICTIONARY);
    await decide('Dale (2)', PIN);
    await decide('Dale (2)', { verdict: 'unknown' });
    expect(corrections().entries).toEqual([
      { id: '4', name: 'Dale', text: '2) an inn 8 km south of Well.', verdict: 'unknown' },
    ]);
    expect([(await site('Dale (1)'))?.verdict, (await site('Dale (2)'))?.verdict]).toEqual([undefined, 'unknown']);
  });

  test('a correction whose text has gone is listed with the reason, and outlives other decisions', async () => {
    const gone = 'version: 1\nentries:\n  - { id: 1, text: "Ashby, a town", verdict: unknown } # ask Ewa\n';
    const { decide, read } = await sit(DICTIONARY, { 'corrections.yaml': gone });
    const { corrections } = await decide('Brook', PIN);
    expect(corrections[0].orphaned).toBe('entry "1" no longer has the words "Ashby, a town"');
    expect(read('corrections.yaml')).toContain('# ask Ewa');
  });

  test('a file that changed on disk is shown before it is written', async () => {
    const { bench, seen, site, decide, write, read, corrections } = await sit(DICTIONARY);
    const theirs = 'version: 1\nentries:\n  - id: 1\n    verdict: unknown\n';
    write('corrections.yaml', theirs);
    await expect(decide('Brook', PIN)).rejects.toThrow('has changed on disk');
    expect(read('corrections.yaml')).toBe(theirs);
    await bench.reload(await seen());
    expect((await site('Ashby'))?.verdict).toBe('unknown');
    await decide('Brook', PIN);
    expect(corrections().entries).toHaveLength(2);
  });

  test('a window that has missed a change cannot make one', async () => {
    const { bench, seen, decide, corrections } = await sit(DICTIONARY);
    const stale = await seen();
    await decide('Brook', PIN);
    await expect(bench.withdraw({ ...stale, section: 'entries', index: 0 })).rejects.toThrow('another window');
    expect(corrections().entries).toHaveLength(1);
    expect((await bench.reload(stale))?.corrections).toHaveLength(1);
    expect(await bench.reload(await seen())).toBeNull();
  });
});

describe('places', () => {
  test('case 24: a fix reaches every mention, and one can be excepted and decided apart', async () => {
    const { bench, seen, site, decide, corrections } = await sit(DIARY);
    await decide('Coot', PIN);
    expect(await site('Coot')).toMatchObject({ point: { lat: PIN.lat }, occurrences: { length: 3 } });
    await bench.except({ ...(await seen()), site: 'Coot', mention: 2 });
    expect(await site('Coot')).toMatchObject({ point: { lat: PIN.lat }, occurrences: { length: 2 } });
    expect(await site('Coot (2)')).toMatchObject({ point: { lat: 30.4 }, verdict: undefined });

    await decide('Coot (2)', { verdict: 'unknown' });
    expect([(await site('Coot'))?.verdict, (await site('Coot (2)'))?.verdict]).toEqual(['pin', 'unknown']);
    const [{ except }, { only }] = corrections().places;
    expect(except).toMatchObject([{ document: 'friday', text: 'Coot', after: ', a mud fort.' }]);
    expect(only).toEqual(except);
  });

  test('a decision on one mention leaves the others open', async () => {
    const { site, decide } = await sit(DIARY);
    await decide('Coot', { verdict: 'not-a-place' }, 0);
    expect(await site('Coot')).toMatchObject({ verdict: undefined, occurrences: { length: 2 } });
  });

  test('what is not a place goes, and comes back when that is withdrawn', async () => {
    const { bench, seen, site, decide } = await sit(DIARY);
    const { corrections } = await decide('Lynch', { verdict: 'not-a-place' });
    expect([await site('Lynch'), corrections[0].name]).toEqual([undefined, 'Lynch']);
    await bench.withdraw({ ...(await seen()), section: 'places', index: 0 });
    expect(await site('Lynch')).toBeDefined();
  });
});

describe('rules', () => {
  test('an edit changes phrases, coverage and places, and the disk only when it is saved', async () => {
    const windows = DICTIONARY.rules.replaceAll('\n', '\r\n');
    const { bench, seen, site, edit, read } = await sit({ ...DICTIONARY, rules: windows });
    const before = (await settled(bench)).findings.coverage.covered;
    await edit(DICTIONARY.rules + NEAR);
    expect(bench.reading({ document: 1 }).phrases.map(({ type }) => type)).toContain('near');
    expect((await settled(bench)).findings.coverage.covered).toBe(before + 1);
    expect((await site('Brook'))?.point?.lat).toBeCloseTo(53, 1);
    expect(read('main.rules')).toBe(windows);
    await bench.save({ ...(await seen()), file: 'main.rules' });
    expect(read('main.rules')).toBe(windows + NEAR.replace('\n', '\r\n'));
  });

  test('errors and failing examples are listed, and the last good rules stay', async () => {
    const { site, edit } = await sit(DICTIONARY);
    const { rules } = await edit(`${DICTIONARY.rules}near <- "near" place:nmae => { place }\n`);
    expect(rules.problems).toMatchObject([{ file: 'main.rules', line: 7, fix: 'did you mean "name"?' }]);
    expect((await site('Ashby'))?.point).toBeDefined();
    expect((await edit(`${DICTIONARY.rules}test "5 miles" is length\n`)).rules.problems).toMatchObject([{ line: 7 }]);
  });

  test('no edit reads or writes a file that the rules did not have', async () => {
    const { bench, seen, edit, read } = await sit(DICTIONARY, { 'private.rules': 'hidden words' });
    const { rules } = await edit(`import "./private.rules"\n${DICTIONARY.rules}x <- list("private.rules")\n`);
    expect(JSON.stringify(rules)).not.toContain('hidden');
    expect(rules.problems[0].message).toContain('only the files that it was started with');
    await expect(bench.edit({ ...(await seen()), file: 'private.rules', text: '' })).rejects.toThrow('no file');
    expect(read('private.rules')).toBe('hidden words');
  });

  test("another editor's work is taken in, and a draft is never saved over it", async () => {
    const { bench, seen, site, edit, read, write } = await sit(DICTIONARY);
    write('main.rules', DICTIONARY.rules + NEAR);
    await bench.reload(await seen());
    expect((await site('Brook'))?.point).toBeDefined();

    await edit(`${DICTIONARY.rules}# mine\n`);
    write('main.rules', `${DICTIONARY.rules}# theirs\n`);
    await bench.reload(await seen());
    await expect(bench.save({ ...(await seen()), file: 'main.rules' })).rejects.toThrow('has changed on disk');
    const { rules } = await bench.revert({ ...(await seen()), file: 'main.rules' });
    expect(rules.files[0]).toMatchObject({ text: read('main.rules'), unsaved: false });
  });
});

/** Corrections as `locate` and `geoparse` apply them. */
import { expect, test } from 'vitest';
import { gazetteerOf } from '../../src/gazetteer/index.ts';
import type { PlaceDecision } from '../../src/geoparse/geocode/decisions.ts';
import { geoparse } from '../../src/geoparse/geoparse.ts';
import { loadPack } from '../../src/packs/index.ts';
import { rulec } from '../cli/rulec.ts';
import { DIARY, DICTIONARY, onDisk } from '../workbench/corpora.ts';

test('case 29: pins outlast a new gazetteer and new rules, and anchor other entries', async () => {
  const corrections = `version: 1
entries:
  - { id: 1, name: Ashby, text: "Ashby, a village", verdict: pin, lat: 51.9111, lon: 20.0222 }
  - { id: 2, name: Brook, verdict: pin, lat: 53.05, lon: 21.02 }
  - { id: 4, text: "2) an inn", verdict: unknown }
  - { id: 9, verdict: unknown }
`;
  const { folder, args, read, write } = onDisk(DICTIONARY, { 'corrections.yaml': corrections });
  write('places.csv', 'name,lat,lon\nKingsford,50,19\nAshby,49.92,19\nWell,53,21\n');
  write('main.rules', `${DICTIONARY.rules}near <- "near" place:name => { place }\n`);
  const { status, stderr, lines } = await rulec(['locate', ...args], { cwd: folder });

  const [ashby, , croft, dale] = lines;
  expect(ashby).toMatchObject({ lat: 51.9111, lon: 20.0222, basis: 'correction' });
  expect(croft.clues[0].anchors[0]).toMatchObject({ name: 'Brook', source: 'corrections' });
  expect(dale.parts).toMatchObject([{ basis: 'clues' }, { basis: 'correction', lat: null }]);
  expect(stderr).toMatch(/corrections\.yaml:6:\d+: kept but not applied: the input has no entry "9"/);
  expect([status, read('corrections.yaml')]).toEqual([0, corrections]);

  const plain = await rulec(['locate', ...args, '--no-corrections'], { cwd: folder });
  expect(plain.lines[0].lat).toBe(49.92);
});

test('cases 22 and 24: a ruling reaches every mention but the one excepted, though the text has shifted', async () => {
  const corrections = `version: 1
places:
  - place: coot
    verdict: pin
    lat: 32.5
    lon: 45.8
    except:
      - { document: friday, text: Coot, after: ", a mud fort" }
  - { place: Amara, verdict: unknown }
  - { place: Lynch, verdict: not-a-place }
  - { place: Ctesiphon, verdict: unknown }
`;
  const documents = DIARY.documents.map(({ id, text }) => ({ id, text: `a line was added\r\n${text}` }));
  const { folder, args } = onDisk({ ...DIARY, documents }, { 'mine.yaml': corrections });
  const { status, stderr, lines } = await rulec(['geoparse', ...args, '--corrections', 'mine.yaml'], { cwd: folder });

  const mentions = lines.flatMap((line) => line.mentions);
  const called = (name: string) => mentions.filter(({ text }) => text === name);
  expect(called('Coot').map(({ lat }) => lat)).toEqual([32.5, 32.5, 30.4]);
  expect(called('Amara')).toMatchObject([{ lat: null, how: 'unknown' }]);
  expect(called('Lynch')).toEqual([]);
  expect(stderr).toMatch(/mine\.yaml:11:\d+: kept but not applied: the input does not mention "Ctesiphon"/);
  expect(status).toBe(0);
});

test('pinning a town does not make a place of the ship that has its name', async () => {
  const text =
    'He came from Mossul. The steamer Mossul is here, and the steamer Mossul sails. Then Mossul went in to discharge.';
  const [pack, gazetteer] = [
    await loadPack('svoboda'),
    gazetteerOf([{ name: 'Mossul', lat: 36.3, lon: 43.1, population: 500_000 }]),
  ];
  const starts = async (decisions: PlaceDecision[]) =>
    (await geoparse([{ id: '1', text }], pack, gazetteer, { decisions })).documents[0].mentions.map(
      ({ start }) => start,
    );
  expect([await starts([]), await starts([{ place: 'Mossul', verdict: 'pin', lat: 36, lon: 43 }])]).toEqual([
    [13],
    [13],
  ]);
});

test('a faulty file stops the run at its line', async () => {
  const { folder, args } = onDisk(DICTIONARY, {
    'corrections.yaml': 'version: 1\nentries:\n  - id: 1\n    verdict: pin\n    lat: 152\n    lon: 20\n',
  });
  const { status, stdout, stderr } = await rulec(['locate', ...args], { cwd: folder });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/corrections\.yaml:5:\d+: .*90/);
});

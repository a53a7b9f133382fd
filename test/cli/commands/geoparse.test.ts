import { expect, test } from 'vitest';
import { mockServer } from '../../gazetteer/scratch.ts';
import { folderWith, rulec } from '../rulec.ts';

const FILES = {
  'day.txt': 'We left Uruk, passed Zzyqra and reached Eridu.',
  'towns.csv': 'name,lat,lon\nUruk,31.32,45.64\nEridu,30.82,45.99\n',
};
const CORPUS = ['day.txt', '--pack', 'english', '--no-default-gazetteer', '--gazetteer', 'towns.csv'];

test('corrections are applied, and one whose place has gone is told of', async () => {
  const corrections = `version: 1
places:
  - { place: Zzyqra, verdict: pin, lat: 31, lon: 45.8 }
  - { place: Eridu, verdict: not-a-place }
  - { place: Nippur, verdict: unknown }
`;
  const cwd = folderWith({ ...FILES, 'corrections.yaml': corrections });
  const { lines, stderr, status } = await rulec(['geoparse', ...CORPUS], { cwd });
  expect(lines[0].mentions).toMatchObject([
    { text: 'Uruk', start: 8, end: 12, lat: 31.32, how: 'gazetteer' },
    { text: 'Zzyqra', lat: 31, how: 'pinned' },
  ]);
  expect(stderr).toMatch(/corrections\.yaml:5.*does not mention "Nippur"/);
  expect(status).toBe(0);
});

test('a service is asked only with --look-up, and once for each name', async () => {
  const found = { geonameId: 7, name: 'Zzyqra', lat: '31.1', lng: '45.7', fcl: 'P', fcode: 'PPL' };
  const requests = await mockServer((url) => ({
    body: { geonames: url.searchParams.get('name') === 'Zzyqra' ? [found] : [] },
  }));
  const cwd = folderWith(FILES);
  const call = { cwd, env: { RULEC_CACHE_DIR: `${cwd}/cache`, RULEC_GEONAMES_USER: 'ada' } };
  expect((await rulec(['geoparse', ...CORPUS, '--format', 'text'], call)).stdout).toMatch(/Zzyqra +unresolved/);
  expect(requests).toEqual([]);

  const { lines } = await rulec(['geoparse', ...CORPUS, '--look-up', 'geonames'], call);
  expect(lines[0].mentions[1]).toMatchObject({ lat: 31.1, record: { id: 'geonames:7', source: 'geonames' } });
  expect(requests.map(({ query }) => query.name)).toEqual(['Uruk', 'Zzyqra', 'Eridu']);
});

test('evaluate scores running text if it is given mentions, and refuses the options of locate', async () => {
  const cwd = folderWith({
    ...FILES,
    'mentions.csv': 'document,start,end,place\nday,8,12,Uruk\nday,40,45,Eridu\n',
    'places.csv': 'place,lat,lon\nUruk,31.32,45.64\nEridu,30,46\n',
  });
  const call = ['evaluate', ...CORPUS, '--mentions', 'mentions.csv', '--gold', 'places.csv'];
  const [scored, refused] = await Promise.all([
    rulec([...call, '--format', 'text'], { cwd }),
    rulec([...call, '--hide-names'], { cwd }),
  ]);
  expect(scored.stdout).toMatch(/Spans +0\.667 +1\.000 +0\.800/);
  expect(scored.stdout).toMatch(/itinerary +0\.500 +1\.000/);
  expect(refused).toMatchObject({ status: 2, stderr: 'error: --hide-names does not go with --mentions\n' });
});

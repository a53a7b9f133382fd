import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Gazetteer, gazetteerOf, openGazetteer } from '../../src/gazetteer/index.ts';
import { distanceKm } from '../../src/runtime/spatial/sphere.ts';
import { scratch } from './scratch.ts';

const degrees = (most) => fc.integer({ min: -most * 100, max: most * 100 }).map((hundredths) => hundredths / 100);
const point = fc.record({ lat: degrees(90), lon: degrees(180) });

test('a circle holds just the places within its radius, over the poles and the antimeridian too', () => {
  fc.assert(
    fc.property(
      fc.array(point, { maxLength: 40 }),
      point,
      fc.integer({ min: 1, max: 21000 }),
      (points, centre, radiusKm) => {
        const records = points.map((each, at) => ({ ...each, name: `Place ${at}` }));
        const expected = records.filter((record) => distanceKm(centre, record) <= radiusKm).map(({ name }) => name);
        const gazetteer = gazetteerOf(records);
        const within = { ...centre, radiusKm };
        expect(
          gazetteer
            .within(within)
            .map(({ name }) => name)
            .sort(),
        ).toEqual(expected.sort());
        expect(gazetteer.names({ compounds: true }).search('Place', { within })).toHaveLength(expected.length);
      },
    ),
  );
});

test('a line counts where it passes, between its vertices too', () => {
  const lines = [
    [
      { lat: 0, lon: 0 },
      { lat: 0, lon: 4 },
    ],
  ];
  const gazetteer = gazetteerOf([{ name: 'Long', lat: 0, lon: 0, extentKm: 450, lines }]);
  expect(gazetteer.lines({ lat: 0.05, lon: 2, radiusKm: 6 })).toMatchObject([{ name: 'Long', lines }]);
  expect(gazetteer.lines({ lat: 0.05, lon: 2, radiusKm: 5 })).toEqual([]);
});

test('a gazetteer posted to another thread shares its memory and its index of names', () => {
  const gazetteer = gazetteerOf([{ name: 'Wola', lat: 52, lon: 21 }]);
  gazetteer.names();
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(gazetteer.share());
  const shared = receiveMessageOnPort(port2).message;
  port1.close();

  expect(shared[0].keys.size).toBe(1);
  gazetteer.share()[0].columns.populations[0] = 7;
  expect(Gazetteer.from(shared).names().search('Wola')[0].place.population).toBe(7);
});

test('the built-in gazetteer has towns, villages, and areas under their old names', async () => {
  scratch();
  const gazetteer = await openGazetteer();
  const called = (name, lat, lon) =>
    gazetteer.within({ lat, lon, radiusKm: 3 }).filter((place) => [place.name, ...place.otherNames].includes(name));

  expect(called('Łomża', 53.18, 22.07)).toMatchObject([{ id: 'geonames:766027', source: 'built-in' }]);
  expect(called('Abramowice Prywatne', 51.2, 22.62)).toHaveLength(1);
  expect(called('Persia', 35.7, 51.4)).toMatchObject([{ name: 'Iran', featureCode: 'PCLI', country: 'IR' }]);
  expect(called('Francja', 47, 2)[0].extentKm).toBeLessThan(700);
  expect(called('Volhynia', 50.3, 26.5)).toMatchObject([{ featureCode: 'RGN' }]);
  expect(called('Persian Gulf', 27, 51)).toMatchObject([{ featureClass: 'H' }]);
});

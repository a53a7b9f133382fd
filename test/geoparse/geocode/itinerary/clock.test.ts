import { expect, test } from 'vitest';
import { daysOf } from '../../../../src/geoparse/geocode/itinerary/calendar.ts';
import { readClock } from '../../../../src/geoparse/geocode/itinerary/clock.ts';

const at = (hour, minute = 0, half?) => ({ hour, minute, half });
const hoursOf = (entries) => readClock(entries.map((entry) => ({ day: 0, ...entry }))).map(({ hours }) => hours);

test('a time without am or pm is the earliest that fits', () => {
  const times = [at(9, 0, 'am'), at(11, 30), at(0, 15), at(3)];
  expect(hoursOf(times.map((time) => ({ event: 'passed', time })))).toEqual([0, 2.5, 3.25, 6]);
});

test('"12 am" after ten in the morning is noon', () => {
  expect(hoursOf([at(10), at(12, 0, 'am')].map((time) => ({ event: 'passed', time })))).toEqual([0, 2]);
});

test('"12 pm" after nine at night is midnight', () => {
  expect(hoursOf([at(9, 0, 'pm'), at(12, 0, 'pm')].map((time) => ({ event: 'passed', time })))).toEqual([0, 3]);
});

test('one document may run on past midnight, and past a night at anchor', () => {
  const entries = [
    { event: 'passed', time: at(10, 0, 'pm') },
    { event: 'passed', time: at(2) },
    { event: 'stopped', time: at(6, 0, 'pm') },
    { event: 'left', time: at(5) },
    { event: 'passed', time: at(7) },
  ];
  expect(hoursOf(entries)).toEqual([0, 4, 20, 20, 22]);
});

test('a time that runs backwards makes what follows less certain', () => {
  const [, slip] = readClock([at(3, 0, 'pm'), at(9, 0, 'am')].map((time) => ({ day: 0, event: 'passed', time })));
  expect(slip.drift).toBeGreaterThan(9);
});

test('halts are left out, by day and overnight', () => {
  const entries = [
    { event: 'left', time: at(6, 0, 'am') },
    { event: 'stopped', time: at(8), until: at(9) },
    { event: 'reached', time: at(6, 0, 'pm') },
    { event: 'left', time: at(5, 0, 'am'), day: 1 },
    { event: 'passed', time: at(7), day: 1 },
  ];
  expect(hoursOf(entries)).toEqual([0, 2, 11, 11, 13]);
});

test('a night whose end is not told makes what follows less certain', () => {
  const [, before, after] = readClock([
    { day: 0, event: 'left', time: at(6, 0, 'am') },
    { day: 0, event: 'stopped', time: at(7, 0, 'pm') },
    { day: 1, event: 'passed', time: at(9, 0, 'am') },
  ]);
  expect(before.drift).toBe(0);
  expect(after.drift).toBeGreaterThan(9);
});

test('an untimed passage falls between the told ones, and exactly if the ship lay still', () => {
  const readings = readClock([
    { day: 0, event: 'passed', time: at(6) },
    { day: 0, event: 'passed' },
    { day: 0, event: 'stopped', time: at(10) },
    { day: 0, event: 'stopped' },
    { day: 0, event: 'left', time: at(11) },
  ]);
  expect(readings[1]).toMatchObject({ hours: 2, blur: 16 / 12 });
  expect(readings[3]).toMatchObject({ hours: 4, blur: 0 });
});

test('ids give days, across months, and an undated document follows the one before', () => {
  const ids = { pattern: '(?<year>\\d{4})-(?<month>\\w+)-(?<day>\\d+)', months: { Ma: 5, Mar: 3 } };
  const [first, ...rest] = daysOf(['1898-2-28', '1898-March-1', 'note', '1898-May-1'], ids);
  expect(rest.map((day) => day - first)).toEqual([1, 2, 62]);
  expect(() => daysOf(['a'], { pattern: '(?<year>.)' })).toThrow('needs a group (?<month>');
});

import { expect, test } from 'vitest';
import { Timetable } from '../../../../src/geoparse/geocode/itinerary/timetable.ts';

const down = (fromKm, toKm, hours) => ({ fromKm, toKm, hours, direction: 1 });
const up = (fromKm, toKm, hours) => ({ fromKm, toKm, hours, direction: -1 });
const runs = [down(0, 50, 10), down(50, 150, 10), up(50, 150, 20), up(0, 50, 20)];

test('each reach has its own pace, and each direction its own factor', () => {
  const timetable = new Timetable(runs);
  expect(timetable.after(0, 5, 1)).toBeCloseTo(25);
  expect(timetable.after(0, 15, 1)).toBeCloseTo(100);
  expect(timetable.after(150, 30, -1)).toBeCloseTo(25);
  expect(timetable.speedAt(100, -1)).toBeCloseTo(5);
});

test('a direction that is never run between known points takes the pace of the other', () => {
  expect(new Timetable([down(0, 100, 10)]).after(100, 3, -1)).toBeCloseTo(70);
});

test('an impossible run is passed over', () => {
  expect(new Timetable([...runs, down(0, 150, 1), down(50, 150, 10)]).after(0, 15, 1)).toBeCloseTo(100);
});

/** Tags texts with a shipped pack and a gazetteer of a few places. */
import { gazetteerOf, PRIORITY } from '../../../src/gazetteer/index.ts';
import { tag, type TagOptions } from '../../../src/geoparse/tag/index.ts';
import { loadPack, type Pack } from '../../../src/packs/index.ts';

export const english = await loadPack('english');

const WORLD = gazetteerOf([
  { name: 'Baghdad', lat: 33.3, lon: 44.4, population: 7e6 },
  { name: 'Mumbai', otherNames: ['Bombay'], lat: 19.1, lon: 72.9, population: 12e6 },
  { name: 'Florence', lat: 43.8, lon: 11.2, population: 4e5 },
  { name: 'Reading', lat: 51.5, lon: -1, population: 3e5 },
  { name: 'Boston', lat: 42.4, lon: -71.1, population: 6e5 },
  { name: 'Bolton', lat: 53.6, lon: -2.4, population: 2e5 },
  { name: 'Burton', lat: 52.8, lon: -1.6, population: 7e4 },
  { name: 'Buxton', lat: 53.3, lon: -1.9, population: 2e4 },
  { name: 'Boston', lat: 27.5, lon: 17, population: 500 },
  { name: 'Fallujah', lat: 33.4, lon: 43.8, population: 6e4 },
  { name: 'United States', lat: 40, lon: -100, featureClass: 'A', extentKm: 2200 },
  { name: 'Syria', lat: 35, lon: 38.5, featureClass: 'A', extentKm: 300 },
  { name: 'Lebanon', lat: 33.9, lon: 35.9, featureClass: 'A', extentKm: 90 },
  { name: 'Libya', lat: 27, lon: 17, featureClass: 'A', extentKm: 900 },
]);

export interface Setting extends TagOptions {
  readonly pack?: Pack;
  /** The names in the user's own gazetteer. */
  readonly own?: readonly string[];
}

export function tagged(texts: string | readonly string[], { pack = english, own, ...options }: Setting = {}) {
  const records = own?.map((name) => ({ name, lat: 31, lon: 47 }));
  const gazetteer = records ? WORLD.withPlaces(records, 'own.csv', PRIORITY.own) : WORLD;
  const documents = [texts].flat().map((text, i) => ({ id: String(i + 1), text }));
  return tag(documents, pack, gazetteer, options);
}

export function mentionsOf(texts: string | readonly string[], setting?: Setting) {
  return tagged(texts, setting).flatMap(({ mentions }) => mentions);
}

export function found(texts: string | readonly string[], setting?: Setting): string[] {
  return mentionsOf(texts, setting).map(({ text }) => text);
}

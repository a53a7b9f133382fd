/** The GeoNames country files that a user has added, which every run then uses. */
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { Fault } from '../fault.ts';

export function countriesFolder(): string {
  return join(process.env.RULEC_DATA_DIR || envPaths('rulec', { suffix: '' }).data, 'gazetteers');
}

/** `country` is an ISO 3166 code in either case. */
export function countryFile(country: string): string {
  if (!/^[A-Z]{2}$/i.test(country)) {
    throw new Fault(`"${country}" is not a country's code; give two letters, such as PL`);
  }
  return join(countriesFolder(), `${country.toUpperCase()}.zip`);
}

export function addedCountries(): string[] {
  const folder = countriesFolder();
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.flatMap((name) => /^[A-Z]{2}(?=\.zip$)/.exec(name) ?? []).sort();
}

export function removeCountry(country: string): void {
  const file = countryFile(country);
  if (!existsSync(file)) throw new Fault(`${country} has not been added; "rulec gazetteer list" shows what has`);
  rmSync(file);
}

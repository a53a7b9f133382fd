/** What a table's columns and a GeoJSON feature's properties say of a place, under the same names. */
import { basename } from 'node:path';
import { Fault } from '../../fault.ts';
import { findColumn, parseDecimal } from '../../formats/table.ts';
import { classify } from '../kinds.ts';
import type { FeatureClass, PlaceRecord } from '../place.ts';

export const NAME = ['name', 'title', 'toponym', 'place', 'placename', 'label', 'locality'];
const ATTRIBUTES = {
  name: NAME,
  id: ['id'],
  otherNames: ['variants', 'other names', 'alternatenames', 'aliases', 'alias'],
  kind: ['kind', 'type', 'featurecla'],
  country: ['country', 'ccodes'],
  population: ['population'],
  radius: ['radiusKm', 'extentKm'],
};

export type Attributes = Omit<PlaceRecord, 'lat' | 'lon'>;

/** A reader of rows with these columns. It throws a fault that names the column. */
export function attributeReader(
  columns: readonly string[],
  file: string,
): (cells: readonly string[], usual: FeatureClass) => Attributes {
  const positions = new Map(
    Object.entries(ATTRIBUTES).map(([attribute, names]) => [attribute, findColumn(columns, names)]),
  );
  const position = (attribute: keyof typeof ATTRIBUTES): number => positions.get(attribute) ?? -1;

  return (cells, usual) => {
    const text = (attribute: keyof typeof ATTRIBUTES): string => cells[position(attribute)]?.trim() ?? '';
    const amount = (attribute: 'population' | 'radius', written: string): number => {
      const value = written ? parseDecimal(written) : 0;
      if (value !== undefined && value >= 0) return value;
      throw new Fault(`"${text(attribute)}" is not a number from 0 up`, { column: columns[position(attribute)] });
    };
    if (!text('name')) throw new Fault('the name is missing', { column: columns[position('name')] });
    return {
      id: text('id') ? `${basename(file)}:${text('id')}` : undefined,
      name: text('name'),
      otherNames: text('otherNames').split(/\s*[;|,]\s*/),
      ...classify(text('kind'), usual),
      country: text('country'),
      // People come whole, so a point or comma before three digits parts thousands.
      population: amount('population', text('population').replace(/[.,'](?=\d{3}\b)/g, '')),
      extentKm: amount('radius', text('radius')),
    };
  };
}

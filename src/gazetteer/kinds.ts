import type { FeatureClass, Place } from './place.ts';

type Kind = Pick<Place, 'featureClass' | 'featureCode'>;

/** The values that the `kind` column of a user's gazetteer may take, with GeoNames' class and code for each. */
const KINDS: readonly (readonly [FeatureClass, code: string, ...kinds: string[]])[] = [
  ['P', 'PPL', 'settlement', 'city', 'town', 'village', 'hamlet'],
  ['A', 'PCLI', 'country'],
  ['A', 'ADM1', 'province'],
  ['A', 'ADM2', 'district'],
  ['A', 'ADM3', 'commune'],
  ['L', 'CONT', 'continent'],
  ['L', 'RGN', 'region'],
  ['H', 'STM', 'river', 'stream'],
  ['H', 'CNL', 'canal'],
  ['H', 'LK', 'lake'],
  ['H', 'SEA', 'sea'],
  ['H', 'OCN', 'ocean'],
  ['R', 'RD', 'road'],
  ['R', 'RR', 'railway'],
  ['S', 'RSTN', 'station'],
  ['S', 'BLDG', 'building'],
  ['T', 'MT', 'mountain'],
  ['T', 'ISL', 'island'],
  ['V', 'FRST', 'forest'],
];

const BY_KIND = new Map(
  KINDS.flatMap(([featureClass, featureCode, ...kinds]) =>
    [featureCode.toLowerCase(), ...kinds].map((kind) => [kind, { featureClass, featureCode }] as const),
  ),
);

/** Any other kind is kept as the code, in the class that is usual for the shape. */
export function classify(kind: string, usual: FeatureClass): Kind {
  return BY_KIND.get(kind.toLowerCase()) ?? { featureClass: featureClassOf(kind) ?? usual, featureCode: kind };
}

export function featureClassOf(letter: string): FeatureClass | undefined {
  return /^[AHLPRSTUV]$/.test(letter) ? (letter as FeatureClass) : undefined;
}

/** The figures of `geoparse`, on diary 47. */
import { join } from 'node:path';
import { openGazetteer } from '../../src/gazetteer/index.ts';
import { evaluateGeoparse } from '../../src/geoparse/evaluate-geoparse.ts';
import { readGoldPlaces } from '../../src/geoparse/geocode/evaluate/truths.ts';
import { readGoldMentions } from '../../src/geoparse/tag/gold.ts';
import { loadPack } from '../../src/packs/index.ts';
import { readCorpus } from '../speed/corpus.ts';
import { fullGazetteer, tenths, printTable, refuse } from './figures.ts';

export async function measureDiary(data: string): Promise<void> {
  const days = await readCorpus(data, ['svoboda/47']);
  const mentions = await readGoldMentions([join(data, 'svoboda/mentions-47.csv')], days, { onFault: refuse });
  const places = await readGoldPlaces(join(data, 'svoboda/places-47.csv'), refuse, {});
  const [pack, gazetteer] = [await loadPack('svoboda'), await fullGazetteer(data)];
  const { tagging, geocoding } = await evaluateGeoparse(days, pack, gazetteer, { mentions, places });
  const builtIn = (await evaluateGeoparse(days, pack, await openGazetteer(), { mentions, places })).geocoding;
  if (!geocoding || !builtIn) throw new Error('the gold places were not scored');
  const methods = [...geocoding.methods, { ...builtIn.methods[0], method: 'itinerary, built-in gazetteer alone' }];

  const { spans, muc, bCubed, ceaf, lea } = tagging;
  printTable(
    'Diary: mentions and their groups',
    ['', 'Precision', 'Recall', 'F1'],
    Object.entries({ Spans: spans, MUC: muc, 'B³': bCubed, CEAF: ceaf, LEA: lea }).map(
      ([name, { precision, recall, f1 }]) => [name, ...[precision, recall, f1].map((share) => share.toFixed(3))],
    ),
  );
  printTable(
    `Diary: positions of ${places.length} places`,
    ['Method', 'Placed', '≤ 10 km', '≤ 161 km', 'Median km', 'Mean km', 'In radius'],
    methods.map(({ method, geocoded, c10, c161, medianKm, meanKm, insideRadius }) => [
      method,
      geocoded,
      c10,
      c161,
      medianKm?.toFixed(1) ?? '',
      meanKm?.toFixed() ?? '',
      tenths(insideRadius ?? 0),
    ]),
  );
  const { known, inGazetteer, inGeneration } = geocoding.candidates;
  printTable(
    'Diary: candidates',
    ['Known', 'In the gazetteer', 'Among the candidates'],
    [[known, inGazetteer, inGeneration]],
  );
  printTable(
    'Diary: constructions',
    ['Construction', 'Names', 'Candidates', '≤ 10 km', '≤ 161 km'],
    geocoding.constructions.map((each) => [each.construction, each.names, each.candidates, each.c10, each.c161]),
  );
}

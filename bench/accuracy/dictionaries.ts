/** The figures of `locate` and `parse`. */
import { join } from 'node:path';
import { countTokens, TokenTally } from '../../src/authoring/coverage/tokens.ts';
import { parseTable } from '../../src/formats/table.ts';
import { readText } from '../../src/formats/text.ts';
import { type Gazetteer, openGazetteer } from '../../src/gazetteer/index.ts';
import { Evaluator, scoreAnswers } from '../../src/geoparse/locate/evaluate/evaluation.ts';
import { type Answer, readAnswers } from '../../src/geoparse/locate/evaluate/gold.ts';
import { type Accuracy, answerOf, errorKm } from '../../src/geoparse/locate/evaluate/measures.ts';
import { Locator } from '../../src/geoparse/locate/index.ts';
import { loadPack } from '../../src/packs/index.ts';
import { DICTIONARY, readCorpus } from '../speed/corpus.ts';
import { fullGazetteer, tenths, printTable, refuse } from './figures.ts';

const BLIND = { input: 'sgkp/blind.jsonl', gold: 'sgkp/blind.gold.jsonl' };
const PRINTED = { input: 'sgkp/entries.jsonl', gold: 'sgkp/places.gold.jsonl' };
/** A garbled district counts if it lands this near to where the right name does. */
const SAME_DISTRICT_KM = 5;
const FIELDS = ['kind', 'district', 'governorate', 'commune', 'parish', 'variants', 'inhabitants', 'houses'];
/** The gold leaves out the figures of these kinds of place. */
const LONE_HOUSES = ['folwark', 'zaścianek', 'młyn', 'osada', 'dobra'];

const answersIn = (data: string, file: string): Promise<Map<string, Answer>> =>
  readAnswers(join(data, file), undefined, refuse);

async function locateAll(
  data: string,
  input: string,
  pack: string,
  gazetteer: Gazetteer,
): Promise<Map<string, Answer>> {
  const locator = new Locator(await loadPack(pack), gazetteer);
  return new Map((await readCorpus(data, [input])).map((entry) => [entry.id, answerOf(locator.locate(entry))]));
}

export async function measurePlaces(data: string): Promise<void> {
  const gazetteers = { full: await fullGazetteer(data), 'built-in': await openGazetteer() };
  const runs = [
    { ...BLIND, pack: 'sgkp', gazetteer: 'full' },
    { ...BLIND, pack: 'sgkp', gazetteer: 'built-in' },
    { ...PRINTED, pack: 'sgkp', gazetteer: 'full' },
    { ...PRINTED, pack: 'sgkp', gazetteer: 'built-in' },
    ...['blind', 'entries'].map((name) => ({
      input: `britannica/${name}.jsonl`,
      gold: 'britannica/places.gold.jsonl',
      pack: 'english-gazetteer',
      gazetteer: 'built-in' as const,
    })),
  ] as const;
  const rows = [];
  for (const { input, gold, pack, gazetteer } of runs) {
    const answers = await locateAll(data, input, pack, gazetteers[gazetteer]);
    const { accuracy } = scoreAnswers(answers, await answersIn(data, gold));
    if (!accuracy) throw new Error(`${gold} has no positions`);
    const { placed, entries, medianKm, meanKm, within2, within10, insideRadius } = accuracy;
    const shares = [within2, within10, insideRadius].map(tenths);
    rows.push([input, gazetteer, `${placed} of ${entries}`, medianKm.toFixed(2), meanKm.toFixed(2), ...shares]);
  }
  printTable(
    'Positions',
    ['Input', 'Gazetteer', 'Placed', 'Median km', 'Mean km', '≤ 2 km', '≤ 10 km', 'In radius'],
    rows,
  );
}

export async function measurePaper(data: string): Promise<void> {
  const evaluator = new Evaluator(await loadPack('sgkp'), await fullGazetteer(data), await answersIn(data, BLIND.gold));
  for (const entry of await readCorpus(data, [BLIND.input])) evaluator.add(entry);
  const { paper = [], posterior } = evaluator.report().table ?? {};
  const cell = (each?: Accuracy): string => `${each?.meanKm.toFixed(2)} / ${each?.medianKm.toFixed(2)}`;
  printTable(
    "The paper's Table 1: mean / median km",
    ['Falloff', 'gaussians', 'kernels'],
    [
      ...paper.map(({ falloff, gaussians, kernels }) => [falloff, cell(gaussians), cell(kernels)]),
      ['default method', '', cell(posterior)],
    ],
  );
}

export async function measureSpellings(data: string): Promise<void> {
  const locator = new Locator(await loadPack('sgkp'), await fullGazetteer(data));
  const inDistrict = (name: string): Answer =>
    answerOf(locator.locate({ id: name, headword: 'Xqzew', text: `Xqzew, wś, pow. ${name}.` }));
  const file = join(data, 'sgkp/district-spellings.csv');
  const { rows } = parseTable(readText(file), { file, required: ['printed', 'district'] });
  const right = rows.filter(
    ({ cells: [printed, meant] }) =>
      errorKm({ truth: inDistrict(meant), answer: inDistrict(printed) }) <= SAME_DISTRICT_KM,
  );
  printTable(
    'Garbled districts',
    ['Spellings', 'Land where the right name does'],
    [[rows.length, tenths(right.length / rows.length)]],
  );
}

export async function measureFields(data: string): Promise<void> {
  const gold = await answersIn(data, 'sgkp/fields.gold.jsonl');
  const systems = {
    rulec: await locateAll(data, PRINTED.input, 'sgkp', await openGazetteer()),
    GPT: await answersIn(data, 'sgkp/fields.gpt.jsonl'),
    Bielik: await answersIn(data, 'sgkp/fields.bielik.jsonl'),
    'regex script': await answersIn(data, 'sgkp/fields.regex.jsonl'),
  };
  const comparable = (answers: ReadonlyMap<string, Answer>): Map<string, Answer> =>
    new Map([...gold].map(([id, truth]) => [id, { fields: comparableFields(answers.get(id), truth) }]));
  const rows = Object.entries(systems).map(([system, answers]) => {
    const { fields = {} } = scoreAnswers(comparable(answers), comparable(gold));
    return [system, ...['all', ...FIELDS].map((name) => fields[name].f1.toFixed(3))];
  });
  printTable('Fields: F1', ['', 'all', ...FIELDS], rows);
}

/** A kind counts by its first word. */
function comparableFields({ fields = {} }: Answer = {}, { fields: truth = {} }: Answer): Answer['fields'] {
  const kindsOf = ({ kind = [] }: typeof fields): string[] =>
    [kind].flat().map((each) => String(each ?? '').split(/[\s-]/)[0]);
  const isLone = kindsOf(truth).some((kind) => LONE_HOUSES.includes(kind));
  const isLeftOut = (name: string): boolean =>
    isLone && ['inhabitants', 'houses'].includes(name) && truth[name] === undefined;
  return Object.fromEntries(
    FIELDS.map((name) => [name, name === 'kind' ? kindsOf(fields) : isLeftOut(name) ? [] : fields[name]]),
  );
}

export async function measureTokens(data: string): Promise<void> {
  const { matcher } = await loadPack('sgkp');
  const tally = new TokenTally();
  for (const entry of await readCorpus(data, DICTIONARY)) {
    tally.add(countTokens(entry.text, matcher.parse(entry.text, entry).phrases));
  }
  const { total, perEntry } = tally.report();
  printTable('Tokens inside phrases', ['In all', 'Mean per entry'], [[tenths(total), tenths(perEntry)]]);
}

/** `npm run accuracy -- [DATA-FOLDER] [SECTION...]` prints every figure of docs/accuracy.md. It runs the source. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { measureDiary } from './accuracy/diary.ts';
import {
  measureFields,
  measurePaper,
  measurePlaces,
  measureSpellings,
  measureTokens,
} from './accuracy/dictionaries.ts';

const sections: Record<string, (data: string) => Promise<void>> = {
  places: measurePlaces,
  paper: measurePaper,
  spellings: measureSpellings,
  fields: measureFields,
  tokens: measureTokens,
  diary: measureDiary,
};

const operands = process.argv.slice(2);
const wanted = operands.filter((operand) => operand in sections);
const data = operands.find((operand) => !(operand in sections)) ?? '../shared/data';
if (!existsSync(join(data, 'sgkp'))) {
  console.error(
    `${data} is not the data folder.\nUsage: npm run accuracy -- DATA-FOLDER [${Object.keys(sections).join('|')}]...`,
  );
  process.exit(2);
}
for (const name of wanted.length > 0 ? wanted : Object.keys(sections)) await sections[name](data);

/** `npm run accuracy -- [DATA-FOLDER] [SECTION...]` prints every figure of docs/accuracy.md. It runs the source. */
import { measureDiary } from './accuracy/diary.ts';
import {
  measureFields,
  measurePaper,
  measurePlaces,
  measureSpellings,
  measureTokens,
} from './accuracy/dictionaries.ts';
import { readOperands } from './operands.ts';

const sections: Record<string, (data: string) => Promise<void>> = {
  places: measurePlaces,
  paper: measurePaper,
  spellings: measureSpellings,
  fields: measureFields,
  tokens: measureTokens,
  diary: measureDiary,
};

const { data, wanted } = readOperands('accuracy', Object.keys(sections));
for (const name of wanted.length > 0 ? wanted : Object.keys(sections)) await sections[name](data);

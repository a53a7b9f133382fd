import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGoldMentions } from '../../../src/geoparse/tag/gold.ts';
import { folderWith } from '../../cli/rulec.ts';

const DOCUMENTS = [
  { id: '7_May', text: '𝔄 left Coot for Kalat\nSaleh' },
  { id: '8_May', text: 'Mr Lynch' },
];

async function read(name: string, content: string) {
  const faults: string[] = [];
  const folder = folderWith({ [name]: content });
  const paths = [name.endsWith('.ann') ? folder : join(folder, name)];
  const onFault = ({ message }: Error) => faults.push(message.replace(join(folder, name), 'FILE'));
  return { mentions: await readGoldMentions(paths, DOCUMENTS, { onFault }), faults };
}

test('a table names a document by its id or its number', async () => {
  const { mentions } = await read('gold.csv', 'day;start_span;end_span;resolved_entity\n7;8;12;Kut\n7_May;17;22;\n');
  expect(mentions).toEqual([
    { document: '7_May', start: 8, end: 12, place: 'Kut' },
    { document: '7_May', start: 17, end: 22, place: 'Kalat' },
  ]);
});

test("brat's offsets count code points, and only its places are gold", async () => {
  const lines = ['T1\tLocation 7 11\tCoot', 'T2\tGPE 16 21;22 27\tKalat Saleh', 'T3\tPerson 2 6\tleft'];
  const { mentions, faults } = await read('7_May.ann', lines.join('\n'));
  expect(faults).toEqual([]);
  expect(mentions).toMatchObject([
    { start: 8, end: 12 },
    { start: 17, end: 28 },
  ]);
});

test('each bad row is named, and the good ones are kept', async () => {
  const rows = ['9,0,2,', '9,3,4,', '8,3,99,', '8,0,2,Coot', '8,1.5,2,', ',,,Coot', '7,8,12,Coot'];
  const { mentions, faults } = await read('gold.csv', `document,start,end,text\n${rows.join('\n')}`);
  expect(mentions).toHaveLength(1);
  expect(faults).toEqual([
    'FILE:6: column "start": expected an offset, found "1.5"',
    'FILE:2: the texts have no document "9", or more than one',
    'FILE:4: there is no span 3-99 of "8_May"',
    'FILE:5: the span 0-2 of "8_May" is "Mr", not "Coot"; has the text changed?',
    'FILE:7: to be found in a text, a row needs "document", "start" and "end"',
  ]);
});

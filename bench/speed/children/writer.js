// Usage: writer.js FORMAT COUNT ENTRIES LOCATED. Exports entries that are located already, so as to time the writer alone.
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { argv, stdout } from 'node:process';
import { OUTPUT_FORMATS } from '../../../dist/formats/output.js';
import { bratFiles } from '../../../dist/formats/write/brat.js';

const [format, count, ...files] = argv.slice(2);
const [entries, located] = files.map((file) =>
  readFileSync(file, 'utf8').trimEnd().split('\n').slice(0, count).map(JSON.parse),
);

async function* results() {
  for (let n = 0; n < Number(count); n++) {
    const [id, at] = [`entry-${n}`, n % entries.length];
    yield { job: 'locate', document: { ...entries[at], id }, line: { ...located[at], id } };
  }
}

const options = { job: 'locate', source: { title: 'Benchmark', year: 1880 } };
const write = format === 'brat' ? bratFiles : await OUTPUT_FORMATS[format].load();
let bytes = 0;
for await (const piece of write(results(), options)) bytes += Buffer.from(piece.text ?? piece).length;
stdout.write(`${bytes}\n`);

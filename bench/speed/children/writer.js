// Usage: writer.js FORMAT COUNT ENTRIES LOCATED. Exports entries that are located already, so as to time the writer alone.
import { readFileSync } from 'node:fs';
import { argv } from 'node:process';
import { writeText } from '../../../dist/cli/output.js';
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
if (format === 'brat') for await (const { text } of bratFiles(results(), options)) await writeText(text);
else await writeText((await OUTPUT_FORMATS[format].load())(results(), options));

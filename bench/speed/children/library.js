// Usage: library.js CALL FILE. Uses the built package as a program does.
import { readFileSync } from 'node:fs';
import { argv } from 'node:process';
import { compile, geoparse, loadPack, locate, parse } from 'rulec';

const [call, file] = argv.slice(2);
const documents = () => readFileSync(file, 'utf8').trimEnd().split('\n').map(JSON.parse);

if (call === 'compile') await compile(file);
else if (call === 'geoparse') await geoparse(documents(), await loadPack('svoboda'));
else {
  const pack = await loadPack('sgkp');
  for (const document of documents()) await { parse, locate }[call](document, pack);
}

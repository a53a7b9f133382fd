/** Builds `generated/` and `dist/`. With arguments, runs only the steps that they name. */
import { existsSync } from 'node:fs';

const steps = ['parser', 'endings', 'stemmers', 'standalone', 'gazetteer', 'schemas', 'packs', 'page', 'dist'];
const wanted = process.argv.slice(2);

for (const step of wanted.length > 0 ? wanted : steps) {
  if (existsSync(new URL(`build/${step}.ts`, import.meta.url))) await import(`./build/${step}.ts`);
}

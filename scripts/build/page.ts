/** Bundles the report's and the workbench's scripts, their style sheet and the outlines of the base map. */
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, parse } from 'node:path';
import { build } from 'esbuild';
import { shipped } from '../../src/shipped.ts';
import { packed } from '../../src/workbench/html.ts';
import { generate } from '../output.ts';

for (const entry of ['report.tsx', 'workbench.tsx', 'styles/page.css']) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: shipped(''),
    entryPoints: [`src/workbench/page/${entry}`],
    bundle: true,
    format: 'esm',
    target: 'es2023',
    minify: true,
    // Leaflet's style sheet names pictures for controls that the page does not have.
    loader: { '.png': 'empty' },
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const [{ text }] = outputFiles;
  if (entry.endsWith('.css')) generate(`page/${basename(entry)}`, text);
  else generate(`page/${parse(entry).name}.js`, `/*!\n${licencesOf(Object.keys(metafile.inputs))}*/\n${text}`);
}
generate('page/world.txt', packed(createRequire(import.meta.url)('world-atlas/countries-50m.json')));

/** A report is handed on without NOTICE, so it carries the licences of the packages in it. */
function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.map((file) => shipped(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? '')));
  const licences = [...folders].flatMap((folder) => {
    const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { name: string };
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return texts.map((file) => `${name}\n\n${readFileSync(join(folder, file), 'utf8')}`);
  });
  // HTML reads every line end as LF, and the script must reach the browser as it was hashed.
  return licences.join('\n\n').replaceAll('\r', '');
}

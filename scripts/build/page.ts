/** Bundles the report's and the workbench's scripts, their style sheet and the outlines of the base map. */
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { shipped } from '../../src/shipped.ts';
import { packed } from '../../src/workbench/html.ts';
import { generate } from '../output.ts';

const { outputFiles } = await build({
  absWorkingDir: shipped('src/workbench/page'),
  entryPoints: ['report.tsx', 'workbench.tsx', 'styles/page.css'],
  outdir: 'out',
  bundle: true,
  format: 'esm',
  target: 'es2023',
  minify: true,
  // Leaflet's style sheet names pictures for controls that the page does not have.
  loader: { '.png': 'empty' },
  // A report is handed on without NOTICE.
  banner: { js: '/*! rulec (MIT), with Preact (MIT), Leaflet (BSD 2-clause) and topojson-client (ISC) */' },
  write: false,
});

for (const { path, text } of outputFiles) generate(`page/${basename(path)}`, text);
generate('page/world.txt', packed(createRequire(import.meta.url)('world-atlas/countries-50m.json')));

/** Compiles `src/` to `dist/`. Types are checked by `npm run types`, not on every install. */
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { shipped } from '../../src/shipped.ts';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync(shipped('dist'), { recursive: true, force: true });
execFileSync(process.execPath, [tsc, '--project', shipped('tsconfig.build.json'), '--noCheck'], { stdio: 'inherit' });

/** Seeing our `"type": "module"`, esbuild would take a required ES module as a whole for its default export. */
const ignorePackageType: Plugin = {
  name: 'ignore-package-type',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ resolveDir, path }) => ({ path: resolve(resolveDir, path) })),
};

// The command is one CommonJS file, since Node takes longer to load a hundred ES modules than rulec to locate an entry.
// A module that is imported lazily still runs, and requires its dependencies, only when it is asked for.
await build({
  entryPoints: [shipped('src/cli/main.ts')],
  outfile: shipped('dist/cli/main.js'),
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  plugins: [ignorePackageType],
  define: { 'import.meta.url': 'SHIPPED_URL' },
  banner: {
    js: `'use strict';\nconst SHIPPED_URL = new URL('../shipped.js', require('node:url').pathToFileURL(__filename)).href;`,
  },
});
writeFileSync(shipped('dist/cli/package.json'), '{ "type": "commonjs" }\n');

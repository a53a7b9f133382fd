/** Compiles `src/` to `dist/`. Types are checked by `npm run types`, not on every install. */
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Script } from 'node:vm';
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

// The command is one script, since Node takes longer to load a hundred ES modules than rulec to locate an entry.
// A module that is imported lazily still runs, and requires its dependencies, only when it is asked for.
const bundle = shipped('dist/cli/bundle.js');
await build({
  entryPoints: [shipped('src/cli/main.ts')],
  outfile: bundle,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  // This inlines constants, which the matcher's loops would otherwise load from memory.
  minifySyntax: true,
  supported: { 'dynamic-import': false },
  plugins: [ignorePackageType],
  define: { 'import.meta.url': 'shippedUrl' },
  banner: { js: `(function (require, shippedUrl) {\n'use strict';` },
  footer: { js: '})' },
});
writeFileSync(`${bundle}.bytecode`, new Script(readFileSync(bundle, 'utf8'), { filename: bundle }).createCachedData());
writeFileSync(shipped('dist/cli/main.js'), readFileSync(shipped('src/cli/launch.cjs')), { mode: 0o755 });
writeFileSync(shipped('dist/cli/package.json'), '{ "type": "commonjs" }\n');

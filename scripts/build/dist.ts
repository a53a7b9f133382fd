/** Compiles `src/` to `dist/`. Types are checked by `npm run types`, not on every install. */
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { shipped } from '../../src/shipped.ts';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync(shipped('dist'), { recursive: true, force: true });
execFileSync(process.execPath, [tsc, '--project', shipped('tsconfig.build.json'), '--noCheck'], { stdio: 'inherit' });
chmodSync(shipped('dist/cli/main.js'), 0o755);

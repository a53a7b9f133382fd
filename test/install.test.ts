/** Installs the package as users do. It is built in a copy of the sources, so other tests are not disturbed. */
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { shipped } from '../src/shipped.ts';
import { folderWith, rulec } from './cli/rulec.ts';

const NOT_SOURCES = ['.git', 'node_modules', 'dist', 'generated'];
const INSTALL_MS = 900_000;
const LOCATE = ['locate', 'entry.txt', '--pack', 'sgkp', '--record-versions'];

const PROJECT = {
  'package.json': '{ "type": "module" }',
  // `npm ci` caches packages, but not the registry's lists of versions. With the versions pinned, none is asked for.
  'package-lock.json': pinnedDependencies(),
  'entry.txt': 'Xqzew, wś, pow. łomżyński, o 10 w. na płd. od Łomży.',
  'houses.rules': 'houses <- n:regexp(/\\d+/) "houses" => number(n)\n',
  'use.ts': `
    import { loadPack, locate } from 'rulec';
    import { parse } from './houses.js';

    const [phrase] = parse('It has 12 houses.').phrases;
    const type: 'houses' = phrase.type;
    const { lat } = await locate('Xqzew, wś, pow. łomżyński.', await loadPack('sgkp'));
    console.log(type, phrase.value, lat?.toFixed());
  `,
};

function pinnedDependencies() {
  const { lockfileVersion, packages } = JSON.parse(readFileSync(shipped('package-lock.json'), 'utf8'));
  const needed = Object.entries(packages).filter(([path, { dev }]) => path !== '' && !dev);
  return JSON.stringify({ lockfileVersion, packages: { '': {}, ...Object.fromEntries(needed) } });
}

async function run(cwd, program, ...args) {
  // Neither the npm nor the git that may have started the tests must steer these.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(GIT_|npm_config_local_prefix|NODE_ENV)/.test(name),
  );
  const npm = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };
  return (await promisify(execFile)(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...npm } })).stdout;
}

let sources;

beforeAll(async () => {
  sources = mkdtempSync(join(tmpdir(), 'rulec-sources-'));
  cpSync(shipped(''), sources, {
    recursive: true,
    filter: (path) => !NOT_SOURCES.includes(relative(shipped(''), path)),
  });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  await run(sources, 'git', 'init');
  await run(sources, 'git', 'add', '.');
  await run(sources, 'git', ...author, 'commit', '--no-verify', '--message', 'Sources');
});

afterAll(() => rmSync(sources, { recursive: true, force: true }));

async function tarball() {
  const destination = folderWith();
  symlinkSync(shipped('node_modules'), join(sources, 'node_modules'));
  const output = await run(sources, 'npm', 'pack', '--pack-destination', destination);
  return join(destination, output.trim().split('\n').at(-1));
}

it.each([
  ['npm pack', tarball],
  ['a git URL', () => `git+${pathToFileURL(sources)}`],
])(
  'installed from %s, locates as the sources do, and compiles a typed module',
  async (_, origin) => {
    const cwd = folderWith(PROJECT);
    await run(cwd, 'npm', 'install', await origin());
    const installed = join(cwd, 'node_modules/.bin/rulec');

    const located = await run(cwd, installed, ...LOCATE);
    expect(JSON.parse(located)).toMatchObject({ lat: expect.closeTo(53.09, 1), lon: expect.closeTo(22.07, 1) });
    expect(await rulec(LOCATE, { cwd })).toMatchObject({ stdout: located, stderr: '' });

    await run(cwd, installed, 'compile', 'houses.rules', '-o', 'houses.js');
    await run(
      cwd,
      shipped('node_modules/.bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      'use.ts',
    );
    expect(await run(cwd, process.execPath, 'use.js')).toBe('houses 12 53\n');
  },
  INSTALL_MS,
);

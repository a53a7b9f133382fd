import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from 'playwright-core';
import { build, createLogger, createServer, type InlineConfig, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import rulec, { type PluginOptions } from '../../src/authoring/plugin.ts';
import { shipped } from '../../src/shipped.ts';
import { browserTest, PATIENCE_MS } from '../browser.ts';
import { folderWith } from '../cli/rulec.ts';

const SITE = {
  'index.html': '<body><script type="module" src="./main.js"></script></body>',
  'main.js': `import { parse } from './trip.rules';
    document.body.textContent = parse('we rode 2 miles').phrases.map(({ value }) => value.km + ' km').join();`,
  'trip.rules': 'import "lengths.rules"\nimport "words"\nlanguage en\nleg <- verb l:length => l\n',
  // It makes sense only as part of trip.rules.
  'lengths.rules': 'length <- n:digits u:list("units.csv") => { km: number(n) * u.km }\n',
  'units.csv': 'unit,km\nmiles,1.5\n',
  'node_modules/words/index.rules': 'language en\nlet digits = regexp(/\\d+/)\nlet verb = stem("riding") | "rode"\n',
};

function site(files: Record<string, string> = {}, options?: PluginOptions) {
  const root = folderWith({ ...SITE, ...files });
  const logged: string[] = [];
  const log = (message: string) => void logged.push(message);
  const config: InlineConfig = {
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [rulec(options)],
    customLogger: { ...createLogger('silent'), warn: log, error: log },
    server: { host: '127.0.0.1', port: 0 },
    preview: { host: '127.0.0.1', port: 0 },
  };
  return { root, config, logged, save: (file: string, text: string) => writeFileSync(join(root, file), text) };
}

async function visit(page: Page, server: { resolvedUrls: { local: string[] } | null; close(): Promise<void> }) {
  onTestFinished(() => server.close());
  await page.goto(server.resolvedUrls?.local[0] ?? '');
}

const run = (args: string[], cwd: string) => promisify(execFile)(process.execPath, args, { cwd });

browserTest('the output of a Vite build runs in a browser', async (page) => {
  const { config, logged } = site();
  await build(config);
  await visit(page, await preview(config));
  await page.getByText('3 km').waitFor();
  expect(logged).toEqual([]);
});

browserTest('the dev server follows imported files and lists, also out of an error', async (page) => {
  const { root, config, logged, save } = site({ 'lengths.rules': '\nlength <- digit' });
  await visit(page, await (await createServer(config)).listen());
  await page.locator('vite-error-overlay .file').getByText('lengths.rules:2:10').waitFor();

  save('lengths.rules', SITE['lengths.rules']);
  await page.getByText('3 km').waitFor();
  logged.length = 0;
  save('units.csv', 'unit,km\nmiles,2\n');
  await page.getByText('4 km').waitFor();
  save('lengths.rules', SITE['lengths.rules'].replace('*', '+ 1 +'));
  await page.getByText('5 km').waitFor();
  expect(logged).toEqual([]);
  expect(existsSync(join(root, 'lengths.rules.d.ts'))).toBe(false);
});

test('a watching build follows a list', async () => {
  const { root, config, save } = site();
  const output = { entryFileNames: 'out.js' };
  const watcher = await build({ ...config, build: { watch: {}, rolldownOptions: { output } } });
  onTestFinished(() => ('close' in watcher ? watcher.close() : undefined));
  const built = () => readFileSync(join(root, 'dist/out.js'), 'utf8');
  await expect.poll(built, { timeout: PATIENCE_MS }).toContain('miles');
  const saveAndRead = () => (save('units.csv', 'unit,km\nleagues,5\n'), built());
  await expect.poll(saveAndRead, { timeout: PATIENCE_MS, interval: 1000 }).toContain('leagues');
});

test('a build fails with every error, at its line of the rules', async () => {
  const { config } = site({ 'lengths.rules': '\nlength <- digit\nother <- (' });
  await expect(build(config)).rejects.toThrow(
    /lengths\.rules:2:11: error unknown-name[^]*lengths\.rules:3:11: error syntax/,
  );
});

test('a build passes on warnings, and leaves `?raw` to Vite', async () => {
  const { config, logged } = site({
    'units.csv': 'unit,km\nmiles,1\nmiles,2',
    'main.js': `${SITE['main.js']} import text from './lengths.rules?raw'; document.title = text;`,
  });
  await build(config);
  expect(logged).toEqual([expect.stringContaining('units.csv:3:1: warning duplicate-key')]);
});

test('TypeScript finds the types that a build writes', async () => {
  const { root, config } = site({
    'use.ts': `import { parse } from './trip.rules';
      for (const phrase of parse('').phrases) {
        const km: number | undefined = phrase.value.km;
        // @ts-expect-error: no rule gives this field
        phrase.value.miles;
      }`,
  });
  await build(config);
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--lib', 'es2022', '--moduleResolution', 'bundler'];
  expect((await run([shipped('node_modules/typescript/bin/tsc'), ...options, 'use.ts'], root)).stdout).toBe('');
});

test("no types are written over the user's own, or when they are turned off", async () => {
  const [own, off] = [site({ 'trip.rules.d.ts': '// Mine' }), site({}, { types: false })];
  await Promise.all([build(own.config), build(off.config)]);
  expect(readFileSync(join(own.root, 'trip.rules.d.ts'), 'utf8')).toBe('// Mine');
  expect(existsSync(join(off.root, 'trip.rules.d.ts'))).toBe(false);
});

test('Vitest imports rules', async () => {
  const { root } = site({
    'vitest.config.mjs': `import rulec from ${JSON.stringify(shipped('src/authoring/plugin.ts'))};
      export default { plugins: [rulec()], test: { globals: true } };`,
    'trip.test.js': `import { parse } from './trip.rules';
      test('a leg', () => expect(parse('rides 4 miles').phrases[0].value).toEqual({ km: 6 }));`,
  });
  const vitest = [shipped('node_modules/vitest/vitest.mjs'), 'run', '--configLoader=native', '--reporter=json'];
  const { stdout } = await run(['--import', shipped('node_modules/tsx/dist/loader.mjs'), ...vitest], root);
  expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 1, success: true });
});

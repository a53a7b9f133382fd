/** The report and the workbench, as a user meets them. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { browserTest, PATIENCE_MS } from '../browser.ts';
import { rulec } from '../cli/rulec.ts';
import { DIARY, DICTIONARY, onDisk, type Project, serve, settled } from './corpora.ts';

const MARKUP = `</script><!--<script><img src=x onerror="document.title='ran'"><b>&amp;`;
/** With markup wherever a user's text can stand. */
const HOSTILE: Project = {
  ...DICTIONARY,
  places: `${DICTIONARY.places}<img src=x>,51.97,20.1\n`,
  documents: [{ id: MARKUP, headword: MARKUP, text: `${MARKUP} 10 km south of Kingsford` }],
};

const soon = <Value>(look: () => Value) => expect.poll(look, { timeout: PATIENCE_MS });
const texts = (page: Page, selector: string) => soon(() => page.locator(selector).allTextContents());
const heading = (page: Page) => soon(() => page.locator('main h2').textContent());
const choose = (page: Page, name: string) => page.locator('.rows b').getByText(name, { exact: true }).click();

async function report(job: string, project: Project, extra: string[] = [], files?: Record<string, string>) {
  const { folder, args, read } = onDisk(project, files);
  const call = [job, ...(job === 'parse' ? args.slice(0, 3) : args), ...extra, '-o', 'report.html'];
  expect(await rulec(call, { cwd: folder })).toMatchObject({ status: 0, stderr: '' });
  return { url: pathToFileURL(join(folder, 'report.html')).href, html: read('report.html') };
}

async function expectOnlyText(page: Page) {
  await choose(page, MARKUP);
  await heading(page).toContain(MARKUP);
  await texts(page, '.of-selected').toEqual([MARKUP]);
  await texts(page, '.of-town').toContain('<img src=x>');
  expect(await page.locator('img[src=x]').count()).toBe(0);
  expect(await page.title()).not.toBe('ran');
}

describe('the report', () => {
  test("is one file, in which no user's text is markup", async () => {
    const { html } = await report('locate', HOSTILE, ['--source-title', MARKUP]);
    expect(html).not.toContain('<img src=x');
    expect(html).not.toMatch(/<(script|link)[^>]* (src|href)="(?!data:)/);
    expect(html).toContain(`default-src 'none'`);
  });

  browserTest('shows markup as text', async (page) => {
    await page.goto((await report('locate', HOSTILE, ['--source-title', MARKUP])).url);
    await expectOnlyText(page);
    expect(await page.title()).toBe(`${MARKUP} · rulec`);
  });

  browserTest('of parse nests the phrases, and gives their values', async (page) => {
    await page.goto((await report('parse', DICTIONARY)).url);
    await texts(page, '.tree > .phrase > button').toEqual(['name', 'offset']);
    await texts(page, '.phrase .phrase > button').toEqual(['length', 'name']);
    await page.getByRole('button', { name: 'offset' }).click();
    await texts(page, '.value').toEqual(['offset { "place": "Kingsford", "km": 10, "azimuth": 180 }']);
  });

  browserTest('of a book shows it a page at a time, and opens where its address says', async (page) => {
    const documents = [
      DICTIONARY.documents[0],
      { id: 'book', text: `${'a farm 5 km south of Well. '.repeat(20_000)}The End` },
    ];
    await page.goto(`${(await report('parse', { ...DICTIONARY, documents })).url}#text=2`);
    await page.getByRole('button', { name: 'Previous page' }).click();
    await soon(() => page.locator('.word').last().textContent()).toBe('End');
    expect(await page.locator('.word').count()).toBeLessThan(4000);
  });

  browserTest('of locate explains an entry, draws its error, and fetches tiles only when asked', async (page) => {
    const gold = { 'gold.csv': 'id,lat,lon\n1,51.9,20.08\n' };
    await page.goto((await report('locate', DICTIONARY, ['--gold', 'gold.csv'], gold)).url);
    await page.getByRole('searchbox').fill('village kingsford');
    await texts(page, '.rows b').toEqual(['Ashby']);
    await page.keyboard.press('Enter');
    await texts(page, '.clues small').toEqual(['8.9 km S of Kingsford', 'The combined probability']);
    await texts(page, '.position b').toContain('5.9 km from gold');
    await texts(page, '.of-anchor').toEqual(['Kingsford']);
    for (const drawn of ['img.heat', 'path.radius', '.leaflet-pane .symbol.rival', '.leaflet-pane .symbol.gold']) {
      expect(await page.locator(drawn).count(), drawn).toBe(1);
    }
    const opacityAtAnswer = (canvas: HTMLCanvasElement) => canvas.getContext('2d')?.getImageData(28, 28, 1, 1).data[3];
    await soon(() => page.locator('.clues canvas').first().evaluate(opacityAtAnswer)).toBeGreaterThan(150);

    // Answered here, so nothing leaves the machine.
    let asked = 0;
    await page.route('https://tile.openstreetmap.org/**', (route) => (asked++, route.fulfill({ status: 404 })));
    await page.getByRole('button', { name: 'Online map' }).click();
    await texts(page, '.notice').toEqual(['OpenStreetMap did not answer, so the built-in map is back.']);
    expect(asked).toBeGreaterThan(0);
  });

  browserTest(
    'of geoparse marks the mentions, and shows candidates with the stops either side (case 25)',
    async (page) => {
      await page.goto((await report('geoparse', DIARY)).url);
      await choose(page, 'Sheikh Saad');
      await texts(page, 'mark').toEqual(['Kut', 'Sheikh Saad', 'Amara']);
      await texts(page, '.of-neighbour').toEqual(['Kut', 'Amara']);
      await page.locator('mark').last().click();
      await texts(page, '.candidates .figure').toEqual([expect.stringMatching(/^\d\.\d\d$/), expect.any(String)]);
    },
  );

  browserTest('of 10,000 entries makes only the rows in view, and finds the last', async (page) => {
    const documents = Array.from({ length: 10_000 }, (_, at) => ({
      id: `e${at}`,
      text: `a farm ${at % 90} km south of Well`,
    }));
    await page.goto((await report('locate', { ...DICTIONARY, documents })).url);
    await texts(page, '[role=tab]').toEqual(['Entries 10,000']);
    await page.getByRole('searchbox').fill('e9999');
    await page.keyboard.press('Enter');
    await texts(page, '.clues q').toEqual(['9 km south of Well offset']);
    await page.getByRole('searchbox').fill('');
    await texts(page, '[role=option][aria-selected=true] b').toEqual(['e9999']);
    expect(await page.locator('body *').count()).toBeLessThan(1000);
  });
});

describe('the workbench', () => {
  async function open(page: Page, project: Project) {
    const served = await serve(project, { 'corrections.yaml': '# Mine.\n' });
    await settled(served.bench);
    await page.goto(served.url);
    await page.locator('.rows li').first().waitFor();
    const saved = () => {
      const { entries, places } = parse(served.read('corrections.yaml')) ?? {};
      return entries ?? places ?? [];
    };
    return { ...served, saved };
  }

  browserTest('shows markup as text', async (page) => {
    await open(page, HOSTILE);
    await expectOnlyText(page);
  });

  browserTest('case 21: the doubtful come first, and the sure are accepted at once', async (page) => {
    const names = Array.from(
      { length: 100 },
      (_, at) => `Q${[...String(at + 100)].map((digit) => 'bdfgklmprs'[+digit]).join('a')}`,
    );
    const project = {
      rules: DICTIONARY.rules,
      places: `${DICTIONARY.places}${names.map((name) => `${name},52.92,21\n`).join('')}`,
      documents: [
        ...names.map((name) => ({ id: name, headword: name, text: 'a village 10 km south of Well' })),
        ...[60, 80, 70].map((km) => ({ id: `Lost ${km}`, text: `a farm ${km} km south of Well` })),
      ],
    };
    const { saved } = await open(page, project);
    expect((await page.locator('.rows b').allTextContents()).slice(0, 3)).toEqual(['Lost 80', 'Lost 70', 'Lost 60']);
    await page.getByRole('button', { name: 'Accept 100 sure' }).click();
    await texts(page, '.rows b').toEqual(['Lost 80', 'Lost 70', 'Lost 60']);
    expect(saved()).toHaveLength(100);
    await page.keyboard.press('z');
    await soon(saved).toEqual([]);
  });

  browserTest('case 22: every decision has a key, and is not asked again', async (page) => {
    const { saved, read } = await open(page, DIARY);
    const press = async (name: string, key: string) => {
      await page.keyboard.press('/');
      await page.keyboard.type(name);
      await page.keyboard.press('Enter');
      await heading(page).toContain(name);
      await page.keyboard.press(key);
    };
    await press('Zzyqra', 'u');
    await press('Lynch', 'x');
    await press('Amara', '2');
    await press('Kut', 'a');
    await soon(saved).toMatchObject([
      { place: 'Zzyqra', verdict: 'unknown' },
      { place: 'Lynch', verdict: 'not-a-place' },
      { place: 'Amara', verdict: 'pin', lat: 33.9, record: { source: 'places.csv' } },
      { place: 'Kut', verdict: 'pin', lat: 32.51 },
    ]);
    expect(read('corrections.yaml')).toContain('# Mine.');
    await page.reload();
    await soon(async () => (await page.locator('.rows b').allTextContents()).sort()).toEqual(['Coot', 'Sheikh Saad']);

    await page.getByRole('tab', { name: 'Decided' }).click();
    await press('Lynch', 'w');
    await soon(() => saved().map(({ place }: { place: string }) => place)).toEqual(['Zzyqra', 'Amara', 'Kut']);
  });

  browserTest('a point is dragged, steered or typed', async (page) => {
    const { saved } = await open(page, DICTIONARY);
    await choose(page, 'Ashby');
    await page.locator('.symbol.selected > span').hover();
    const { x, y } = (await page.locator('.symbol.selected > span').boundingBox()) ?? { x: 0, y: 0 };
    await page.mouse.down();
    await page.mouse.move(x + 120, y + 8, { steps: 4 });
    await page.mouse.up();
    await texts(page, '.badge').toEqual(['pinned']);
    const [dragged] = saved();
    expect(dragged.lon).toBeGreaterThan(20.01);
    expect(dragged.lat).toBeCloseTo(51.92, 2);

    for (const key of ['m', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await soon(() => saved()[0].lat).toBeGreaterThan(dragged.lat);

    await page.keyboard.press('p');
    await page.keyboard.type('51,5 0,25° W\n');
    await soon(saved).toMatchObject([{ id: '1', lat: 51.5, lon: -0.25 }]);
    await texts(page, '.of-selected').toEqual(['Ashby']);
  });

  browserTest('typing a rule shows its fault, and then its phrases, coverage and point', async (page) => {
    const { read } = await open(page, DICTIONARY);
    await choose(page, 'Brook');
    await texts(page, '.badge').toEqual(['unplaced']);
    const coverage = await page.locator('.totals .coverage').textContent();
    await page.keyboard.press('r');
    await page.locator('.cm-focused').waitFor();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('near <- "near" place:nam');
    await texts(page, '.cm-lintRange-error').toContain('nam');
    await page.keyboard.type('e => { place }');
    await texts(page, '.tree > .phrase > button').toEqual(['name', 'near']);
    await texts(page, '.of-selected').toEqual(['Brook']);
    await texts(page, '.totals .coverage').not.toEqual([coverage]);
    await texts(page, '.problems li').toEqual([]);
    await page.keyboard.press('ControlOrMeta+s');
    await soon(() => read('main.rules')).toBe(`${DICTIONARY.rules}near <- "near" place:name => { place }`);
  });

  browserTest('a decision that would overwrite a change on disk shows that change instead', async (page) => {
    const { saved, write } = await open(page, DICTIONARY);
    await choose(page, 'Ashby');
    await heading(page).toContain('Ashby');
    write('corrections.yaml', 'version: 1\nentries:\n  - { id: 1, verdict: unknown }\n');
    await page.keyboard.press('a');
    await texts(page, '.notice').toEqual([expect.stringContaining('has changed on disk')]);
    await texts(page, '.badge').toEqual(['unknown']);
    expect(saved()).toEqual([{ id: 1, verdict: 'unknown' }]);
  });
});

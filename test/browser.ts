/** Real Chromium, for the tests of pages. Where there is none they are skipped, and say so. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));

/** Below the tests' own limit, so that a failure names what was waited for. */
export const PATIENCE_MS = 60_000;

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A test with a fresh page. It fails if the page throws, or asks any other machine for anything. */
export function browserTest(name: string, body: (page: Page) => Promise<void>) {
  if (!executablePath) console.warn(`Skipped, as there is no chromium on the PATH or in CHROMIUM: ${name}`);
  test.skipIf(!executablePath)(name, async () => {
    browser ??= chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    const context = await (await browser).newContext({ viewport: { width: 1440, height: 900 } });
    onTestFinished(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);

    const mishaps: string[] = [];
    context.on('weberror', (event) => mishaps.push(String(event.error())));
    await context.route(/^https?:\/\/(?!127\.0\.0\.1[:/]|localhost[:/])/, (route) => {
      mishaps.push(`asked for ${route.request().url()}`);
      return route.abort();
    });
    await body(await context.newPage());
    expect(mishaps).toEqual([]);
  });
}

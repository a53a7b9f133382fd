/** The HTML round a page's script. Users' text enters it only as JSON, and as the title. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { shipped } from '../shipped.ts';
import { TILE_HOST } from './model.ts';

const built = (name: string): string => readFileSync(shipped(`generated/page/${name}`), 'utf8');

/** The two halves of a page, between which go its `data` elements. */
export function frame(entry: 'report' | 'workbench', title: string, hasMap: boolean): [head: string, tail: string] {
  const script = built(`${entry}.js`);
  const policy = [
    `default-src 'none'`,
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    `style-src 'unsafe-inline'`,
    `img-src data: ${TILE_HOST}`,
    `connect-src ${entry === 'workbench' ? `'self'` : `'none'`}`,
    `base-uri 'none'`,
    `form-action 'none'`,
  ];
  const head = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title.replace(/[&<]/g, (markup) => `&#${markup.charCodeAt(0)};`)} · rulec</title>
<style>${built('page.css')}</style>
</head>
<body>
<noscript>This page needs JavaScript. It needs no network.</noscript>
`;
  const world = hasMap ? data('world', built('world.txt')) : '';
  return [head, `${world}<script type="module">${script}</script>\n</body>\n</html>\n`];
}

/** What `embedded(id)` gives the page. */
export function data(id: string, content: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(content).replaceAll('<', '\\u003c')}</script>\n`;
}

/** What the page's `unpack` undoes. */
export function packed(content: unknown): string {
  return gzipSync(JSON.stringify(content), { level: 3 }).toString('base64');
}

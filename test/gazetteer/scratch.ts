import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished, vi } from 'vitest';

/** A folder of these files that lasts as long as the test, with a cache and a data folder of its own. */
export function scratch(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'rulec-'));
  const path = (name) => join(root, name);
  vi.stubEnv('RULEC_CACHE_DIR', path('.cache'));
  vi.stubEnv('RULEC_DATA_DIR', path('.data'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  return path;
}

export function dumpRow(id, name, lat, lon, { names = '', code = 'PPL', population = 0 } = {}) {
  const cells = [
    id,
    name,
    name,
    names,
    lat,
    lon,
    'P',
    code,
    'XX',
    '',
    '',
    '',
    '',
    '',
    population,
    '',
    '',
    '',
    '2025-01-01',
  ];
  return `${cells.join('\t')}\n`;
}

export function zip(files) {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
}

/**
 * Stands in for every web service, on loopback. `answer` gets each request's URL and number, and gives
 * `{ status?, headers?, body? }`. Returns the list of requests.
 */
export async function mockServer(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const { status = 200, headers, body = '' } = answer(url, requests.length);
    requests.push({ path: url.pathname, query: Object.fromEntries(url.searchParams), headers: request.headers });
    response.writeHead(status, { Connection: 'close', ...headers });
    response.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  for (const service of ['GEONAMES', 'GEONAMES_DUMP', 'WIKIDATA']) {
    vi.stubEnv(`RULEC_${service}_URL`, `http://127.0.0.1:${server.address().port}/${service.toLowerCase()}`);
  }
  onTestFinished(() => server.close());
  return requests;
}

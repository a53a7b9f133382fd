import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { listen } from '../../../src/workbench/live/server.ts';
import { startRulec } from '../../cli/rulec.ts';
import { DICTIONARY, onDisk, serve, settled } from '../corpora.ts';

const JSON_TYPE = { 'content-type': 'application/json' };

/** Unlike `fetch`, this sends the path and the headers as they are given. */
async function send(port: number, path: string, headers: Record<string, string> = {}, body?: string) {
  const call = request({ host: '127.0.0.1', port, path, headers, method: body === undefined ? 'GET' : 'POST' }).end(
    body,
  );
  const [response] = await once(call, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('it listens on loopback, and answers its own page under either name', async () => {
  const { address, port } = await serve(DICTIONARY);
  expect(address).toBe('127.0.0.1');
  const page = await send(port, '/');
  expect(page.status).toBe(200);
  expect(page.headers['content-security-policy']).toBe(`frame-ancestors 'none'`);
  const own = { ...JSON_TYPE, host: `localhost:${port}`, origin: `http://localhost:${port}` };
  expect(JSON.parse((await send(port, '/api', own, '{"call":"corpus"}')).body).documents).toHaveLength(4);
});

test("other hosts' and origins' requests are refused, and change nothing", async () => {
  const { port, bench, folder } = await serve(DICTIONARY);
  const { revision } = await settled(bench);
  const decide = JSON.stringify({
    call: 'decide',
    revision,
    decisions: [{ site: '0.0', ruling: { verdict: 'unknown' } }],
  });
  const strangers: Record<string, string>[] = [
    { host: `rebound.example:${port}` },
    { host: `127.0.0.1.example:${port}` },
    { origin: 'http://other.example' },
    { origin: `http://127.0.0.1:${port + 1}` },
    { origin: 'null' },
  ];
  for (const headers of strangers) {
    expect((await send(port, '/', headers)).status).toBe(403);
    expect((await send(port, '/api', { ...JSON_TYPE, ...headers }, decide)).status).toBe(403);
  }
  expect((await send(port, '/api', { 'content-type': 'text/plain' }, decide)).status).toBe(415);
  expect(existsSync(join(folder, 'corrections.yaml'))).toBe(false);
  expect((await send(port, '/api', JSON_TYPE, decide)).status).toBe(200);
});

test('it serves no files, and outlives bad requests', async () => {
  const { port } = await serve(DICTIONARY);
  for (const path of ['/main.rules', '/../input.jsonl', '/api']) expect((await send(port, path)).status).toBe(404);
  for (const body of [
    '',
    '{',
    'null',
    '{"call":"constructor"}',
    '{"call":"reading","document":-1}',
    '{"call":"save"}',
  ]) {
    expect((await send(port, '/api', JSON_TYPE, body)).status).toBe(400);
  }
  const missing = await send(port, '/api', JSON_TYPE, '{"call":"reading","document":9}');
  expect([missing.status, missing.body]).toEqual([409, 'there is no such document']);
  expect((await send(port, '/api', { ...JSON_TYPE, 'content-length': '999999999' }, '{}')).status).toBe(413);
});

test('a port in use is a fault that names the option', async () => {
  const { port, bench } = await serve(DICTIONARY);
  await expect(listen(bench, port, console.error)).rejects.toThrow(
    `port ${port} is in use; choose another with --port`,
  );
});

test('rulec serve prints its address, and takes the job from the rules', async () => {
  const { folder, args } = onDisk(DICTIONARY);
  const [line] = await once(startRulec(['serve', ...args], { cwd: folder }).stdout, 'data');
  const port = Number(/http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(line))?.[1]);
  const corpus = JSON.parse((await send(port, '/api', JSON_TYPE, '{"call":"corpus"}')).body);
  expect(corpus).toMatchObject({ job: 'locate', title: 'input.jsonl' });
});

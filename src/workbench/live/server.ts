/** Serves the workbench to this machine's browser, and to nobody else. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { json } from 'node:stream/consumers';
import { Ajv } from 'ajv';
import { Fault } from '../../fault.ts';
import { shippedSchema } from '../../formats/yaml.ts';
import { frame } from '../html.ts';
import type { Api, Request } from '../protocol.ts';

const LOOPBACK = '127.0.0.1';
/** Room for accepting a hundred thousand places at once. */
const MOST_BYTES = 32 << 20;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': `frame-ancestors 'none'`,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

type Answer = readonly [status: number, body: string, type?: string];

/** Port 0 is any free one. `onBug` is told of an error that is no `Fault`; the server goes on. */
export async function listen(api: Api, port: number, onBug: (error: unknown) => void): Promise<Server> {
  const { title, job } = await api.corpus({});
  const page = frame('workbench', title, job !== 'parse').join('');
  const isRequest = new Ajv().compile<Request>(shippedSchema('workbench'));

  async function answer(message: IncomingMessage): Promise<Answer> {
    const { method, url = '', headers } = message;
    if (!isFromOwnPage(message)) return [403, 'The workbench answers only its own page, on this machine.'];
    if (method === 'GET' && url.split('?')[0] === '/') return [200, page, 'text/html'];
    if (method !== 'POST' || url !== '/api') return [404, 'There is no such page.'];
    // No form can send this type, and another origin's script must first ask leave, which it is never given.
    if (headers['content-type']?.split(';')[0] !== 'application/json') return [415, 'Send application/json.'];
    if (!(Number(headers['content-length']) <= MOST_BYTES)) return [413, `Send a Content-Length up to ${MOST_BYTES}.`];
    const request = await json(message).catch(() => undefined);
    if (!isRequest(request)) return [400, 'The workbench knows no such request.'];
    const call = api[request.call].bind(api) as (request: Request) => unknown;
    return [200, JSON.stringify(await call(request)), 'application/json'];
  }

  function refusal(error: unknown): Answer {
    if (error instanceof Fault) return [409, error.message];
    onBug(error);
    return [500, 'This is a bug in rulec; the terminal says more.'];
  }

  const server = createServer((message, response) => {
    void answer(message)
      .catch(refusal)
      .then(([status, body, type = 'text/plain']) =>
        response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body),
      );
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Fault(
      `port ${port} ${code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`}; choose another with --port`,
    );
  });
  return server;
}

/** A page elsewhere can reach loopback too: under its own name, by rebinding that, or under ours, from its origin. */
function isFromOwnPage({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Asks web services politely: one request at a time, and again, later, when they are busy. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '../../fault.ts';
import { VERSION } from '../../version.ts';

const MOST_ATTEMPTS = 5;
const FIRST_WAIT_SECONDS = 1;
/** Asked to wait longer, we stop and say so rather than seem to hang. */
const LONGEST_WAIT_SECONDS = 120;
const TIMEOUT_MS = 30_000;
const BUSY_STATUSES = [429, 502, 503, 504];

/** What a service's own error means for us. */
export type Refusal =
  { readonly retry: true; readonly leastSeconds?: number } | { readonly retry: false; readonly reason: string };

export interface ServiceRules<Reply> {
  readonly name: string;
  /** Reaches the person who runs rulec. */
  readonly contact?: string;
  readonly leastIntervalMs: number;
  /** Services report errors in the body, often under HTTP 200. */
  readonly refusal: (reply: Reply) => Refusal | undefined;
}

export function userAgent(contact?: string): string {
  const comment = contact ? ` (${contact.replace(/[^ -~]+/g, encodeURI)})` : '';
  return `rulec/${VERSION}${comment} node/${process.versions.node}`;
}

/** The fault that a failure of `fetch`, or of reading its reply, amounts to. */
export function unreachable(url: URL, error: unknown): Fault {
  const { message, cause } = error as Error;
  return new Fault(`no answer from ${url.host}: ${cause instanceof Error ? cause.message || message : message}`);
}

export class Client<Reply extends object> {
  readonly #rules: ServiceRules<Reply>;
  readonly #headers: Record<string, string>;
  #readyAt = 0;

  constructor(rules: ServiceRules<Reply>) {
    this.#rules = rules;
    this.#headers = { 'User-Agent': userAgent(rules.contact) };
  }

  /** A reply that is an answer, never an error. Await each before asking for the next. */
  async get(address: string, parameters: Record<string, string>): Promise<Reply> {
    const { name, refusal: refusalIn } = this.#rules;
    const url = new URL(address);
    for (const [key, value] of Object.entries(parameters)) url.searchParams.set(key, value);

    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const { response, reply } = await this.#send(url);
      const refusal = reply && refusalIn(reply);
      if (refusal?.retry === false) throw new Fault(`${name} refused: ${refusal.reason}`);
      if (!refusal && !BUSY_STATUSES.includes(response.status)) {
        if (response.ok && reply) return reply;
        throw new Fault(
          `${name} answered with ${response.ok ? 'something other than JSON' : `HTTP ${response.status}`}`,
        );
      }
      const seconds = Math.max(retryAfter(response) ?? FIRST_WAIT_SECONDS * 2 ** attempt, refusal?.leastSeconds ?? 0);
      if (seconds > LONGEST_WAIT_SECONDS) {
        throw new Fault(`${name} is busy; try again in ${Math.ceil(seconds / 60)} minutes`);
      }
      this.#holdFor(seconds * 1000);
    }
    throw new Fault(`${name} is still busy after ${MOST_ATTEMPTS} attempts; try again later`);
  }

  async #send(url: URL): Promise<{ response: Response; reply?: Reply }> {
    await sleep(Math.max(0, this.#readyAt - Date.now()));
    this.#holdFor(this.#rules.leastIntervalMs);
    try {
      const response = await fetch(url, { headers: this.#headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
      return { response, reply: jsonObject(await response.text()) as Reply | undefined };
    } catch (error) {
      throw unreachable(url, error);
    }
  }

  #holdFor(ms: number): void {
    this.#readyAt = Math.max(this.#readyAt, Date.now() + ms);
  }
}

/** The header gives seconds or a date. */
function retryAfter(response: Response): number | undefined {
  const header = response.headers.get('Retry-After') ?? '';
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : seconds;
}

function jsonObject(text: string): object | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' && json !== null ? json : undefined;
  } catch {
    return undefined;
  }
}

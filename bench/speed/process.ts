/** Measures whole processes, each beside Node's own start. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { shipped } from '../../src/shipped.ts';

export interface Cost {
  readonly wallMs: number;
  readonly cpuMs: number;
  readonly peakMb: number;
}

/** A process that is quicker than this is run again, and its best time counts. */
const REPEAT_MS = 1000;
const MOST_RUNS = 9;

export const rulec = (...args: string[]): string[] => [shipped('dist/cli/main.js'), ...args];
export const child = (name: string, ...args: string[]): string[] => [
  shipped(`bench/speed/children/${name}.js`),
  ...args,
];

/** Runs Node in a scratch folder, where it finds no added countries. */
export class Runner {
  readonly #scratch: string;
  readonly #cache: string;
  #start: Cost | undefined;

  constructor(scratch: string, cache: string) {
    this.#cache = cache;
    this.#scratch = scratch;
  }

  /** Of `node -e 0`. */
  get start(): Cost {
    return (this.#start ??= this.best(['-e', '0']));
  }

  best(args: readonly string[]): Cost {
    const costs = [this.once(args)];
    while (costs.length < MOST_RUNS && costs.length * costs[0].wallMs < REPEAT_MS) costs.push(this.once(args));
    return costs.reduce((best, cost) => (cost.wallMs < best.wallMs ? cost : best));
  }

  /** Standard output is thrown away. Throws if the process fails. */
  once(args: readonly string[]): Cost {
    const env = {
      ...process.env,
      RULEC_CACHE_DIR: this.#cache,
      RULEC_DATA_DIR: join(this.#scratch, 'data'),
      // These slow Node's own start, which would flatter every ratio to it.
      NODE_EXTRA_CA_CERTS: undefined,
      NODE_OPTIONS: undefined,
    };
    const node = [process.execPath, '--require', shipped('bench/speed/children/usage.cjs'), ...args];
    const before = performance.now();
    // A direct child would count this process's peak memory as its own.
    const { status, output } = spawnSync('sh', ['-c', '"$@"; exit', 'sh', ...node], {
      cwd: this.#scratch,
      env,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    const wallMs = performance.now() - before;
    if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${String(output[2])}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
    return { wallMs, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: (maxRSS * 1024) / 1e6 };
  }
}

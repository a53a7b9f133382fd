import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { shipped } from '../src/shipped.ts';

/** Writes a file under `generated/`. */
export function generate(path: string, content: string | Uint8Array): void {
  const file = shipped(`generated/${path}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

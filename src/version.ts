import { readFileSync } from 'node:fs';
import { shipped } from './shipped.ts';

export const VERSION = (JSON.parse(readFileSync(shipped('package.json'), 'utf8')) as { version: string }).version;

import { Fault } from '../fault.ts';
import type { Budget } from '../runtime/match/phrase.ts';
import type { Pack } from './pack.ts';

export type { Pack } from './pack.ts';

export interface PackOptions {
  readonly rules?: string;
  readonly budget?: Partial<Budget>;
}

export async function loadPack(nameOrPath: string, options: PackOptions = {}): Promise<Pack> {
  throw new Fault(`packs wait for the compiler: ${nameOrPath} ${options.rules}`);
}

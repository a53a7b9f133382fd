import type { Budget } from '../runtime/index.ts';
import { findPack } from './find.ts';
import { type Pack, packOf } from './pack.ts';
import { storedOr } from './store.ts';

export type { Pack } from './pack.ts';

export interface PackOptions {
  /** A `.rules` file to use in place of the pack's. */
  readonly rules?: string;
  /** Of the word lists of those rules. Rules and packs themselves are always UTF-8. */
  readonly encoding?: string;
  /** What one document may cost. */
  readonly budget?: Partial<Budget>;
}

/**
 * Loads a shipped pack by its name, or a user's by its folder, or a bare `.rules` file. It is compiled only if it has
 * changed. Throws a `Fault` for whatever is wrong in it.
 */
export async function loadPack(nameOrPath: string, { rules, encoding, budget }: PackOptions = {}): Promise<Pack> {
  const recipe = { file: findPack(nameOrPath), rules, encoding };
  const data = await storedOr(async () => (await import('./build.ts')).buildPack(recipe), recipe);
  return packOf({ ...data, budget });
}

import type { Budget } from '../runtime/index.ts';
import { findPack, isRulesFile } from './find.ts';
import { type Pack, packOf } from './pack.ts';
import { storedOr } from './store.ts';

export { jobOf } from './job.ts';
export type { Pack } from './pack.ts';

export interface PackOptions {
  /** A `.rules` file to use in place of the pack's. */
  readonly rules?: string;
  /** Of the word lists of a `.rules` file that is named here. Rules, and a pack's files, are always UTF-8. */
  readonly encoding?: string;
  /** What one document may cost. */
  readonly budget?: Partial<Budget>;
}

/**
 * Loads a shipped pack by its name, or a user's by its folder, or a bare `.rules` file. It is compiled only if it has
 * changed. Throws a `Fault` for whatever is wrong in it.
 */
export async function loadPack(nameOrPath: string, { rules, encoding, budget }: PackOptions = {}): Promise<Pack> {
  const file = findPack(nameOrPath);
  const recipe = { file, rules: rules ?? (isRulesFile(file) ? file : undefined), encoding };
  const data = await storedOr(async () => (await import('./build.ts')).buildPack(recipe), recipe);
  return packOf({ ...data, budget });
}

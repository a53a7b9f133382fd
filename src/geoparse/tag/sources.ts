import type { KeysOf } from './likeness.ts';
import type { LookUp } from './renown.ts';
import type { Rulings } from './rulings.ts';

/** What is known of names from outside the corpus. */
export interface Sources {
  readonly keysOf: KeysOf;
  readonly lookUp: LookUp;
  readonly soundsLikeTown: (name: string) => boolean;
  readonly rulings: Rulings;
  /** The folded names of the stops on the pack's route: each a place, and no two the same. */
  readonly stops: ReadonlySet<string>;
  /** The feature classes that fit each kind of mention. */
  readonly kinds: ReadonlyMap<string, string>;
}

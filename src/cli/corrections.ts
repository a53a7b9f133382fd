/** How commands find the user's corrections, and tell of those that no longer fit. */
import { existsSync } from 'node:fs';
import { type Corrections, faultOf, NO_CORRECTIONS, type Orphan } from '../corrections/index.ts';
import { CORRECTIONS_FILE, type CorrectionFlags } from './options.ts';
import type { Run } from './run.ts';
import { announce } from './terminal.ts';

/** A run over a few entries of a corrected corpus orphans all the rest. */
const MOST_ORPHANS_LISTED = 20;

/** The file named, or else the one that `serve` writes, if it is there. */
export async function correctionsFor(run: Run, { corrections: file }: CorrectionFlags): Promise<Corrections> {
  if (file === false || (file === undefined && !existsSync(CORRECTIONS_FILE))) return NO_CORRECTIONS;
  if (file === undefined) announce('note', `applying ${CORRECTIONS_FILE}; --no-corrections leaves it out`);
  run.sources.add([file ?? CORRECTIONS_FILE]);
  const { readCorrections } = await import('../corrections/read.ts');
  return readCorrections(file ?? CORRECTIONS_FILE);
}

export function warnOfOrphans(orphans: readonly Orphan[], corrections: Corrections): void {
  for (const orphan of orphans.slice(0, MOST_ORPHANS_LISTED)) announce('warning', faultOf(orphan, corrections).message);
  const rest = orphans.length - MOST_ORPHANS_LISTED;
  if (rest > 0) {
    announce('warning', `${rest} more corrections were kept but not applied; \`rulec serve\` lists them all`);
  }
}

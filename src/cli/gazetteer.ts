import { type Gazetteer, openGazetteer } from '../gazetteer/index.ts';
import type { Pack } from '../packs/index.ts';
import { report } from './exit.ts';
import type { GazetteerFlags } from './options.ts';
import { hideProgress, showProgress } from './progress.ts';

/** The default gazetteer, the pack's and the user's. Their bad rows are reported. */
export async function gazetteerFor(flags: GazetteerFlags, pack?: Pack): Promise<Gazetteer> {
  const { gazetteer: sources, defaultGazetteer: defaults, encoding } = flags;
  const gazetteer = await openGazetteer({ pack, sources, defaults, encoding, onProgress: showProgress });
  hideProgress();
  gazetteer.faults.forEach(report);
  return gazetteer;
}

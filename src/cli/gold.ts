/** `--gold`, for the pages that draw errors. */
import type { Job } from '../formats/result.ts';
import type { Gold } from '../workbench/model.ts';
import { report } from './exit.ts';
import type { CorrectionFlags, RunFlags } from './options.ts';
import type { Run } from './run.ts';

export async function goldFor(job: Job, run: Run, flags: RunFlags & CorrectionFlags): Promise<Gold | undefined> {
  const { gold: file, encoding } = flags;
  if (file === undefined) return undefined;
  run.sources.add([file]);
  const { goldById, goldByName } = await import('../workbench/explain/gold.ts');
  if (job === 'locate') return goldById(await (await import('./evaluate-entries.ts')).readGold(file, flags));
  const { readGoldPlaces } = await import('../geoparse/geocode/evaluate/truths.ts');
  return goldByName(await readGoldPlaces(file, report, { encoding }));
}

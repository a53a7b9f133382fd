/** What the workbench needs of a job. */
import type { Corrections, Orphan, Section } from '../../corrections/corrections.ts';
import type { Edit } from '../../corrections/ledger.ts';
import type { Ruling } from '../../corrections/schema.ts';
import type { Pack } from '../../packs/index.ts';
import type { Evidence, Findings, Site } from '../model.ts';

export interface Study {
  /** The part of the corrections that it heeds. */
  readonly section: Section;
  /** The same object until something in it changes. */
  readonly findings: Omit<Findings, 'coverage'>;
  readonly orphans: readonly Orphan[];
  /** Brings the findings up to date a step at a time, starting with the `first` documents. It may be left unfinished. */
  update(pack: Pack, corrections: Corrections, first: readonly number[]): AsyncGenerator<void>;
  evidence(site: Site): Evidence;
  /** The index of the correction that decides a site. */
  correctionOf(site: Site): number | undefined;
  /** What records a ruling on a site, or on one mention of it. */
  decide(site: Site, ruling: Ruling, mention?: number): Edit;
  /** What frees a mention from the decision on its site. */
  except?(site: Site, mention: number): Edit;
}

/** One sitting at the workbench: a corpus, its rules and its corrections, and the findings that follow from them. */
import type { TokenCount } from '../../authoring/coverage/tokens.ts';
import type { Edit, Ledger } from '../../corrections/ledger.ts';
import { Fault } from '../../fault.ts';
import type { Gazetteer } from '../../gazetteer/index.ts';
import type { Pack } from '../../packs/index.ts';
import { readingOf, totalCoverage } from '../explain/readings.ts';
import { surroundingsOf } from '../explain/surroundings.ts';
import type { Corpus, Evidence, Gold, Reading, Site, Surroundings } from '../model.ts';
import type { Api, Details, ListedCorrection, State, StateWithRules } from '../protocol.ts';
import { Backlog } from './backlog.ts';
import type { RuleFiles } from './rule-files.ts';
import type { Study } from './study.ts';

export interface Materials {
  readonly corpus: Corpus;
  readonly ruleFiles: RuleFiles;
  /** Absent for `parse`, which finds no places. */
  readonly review?: Review;
}

export interface Review {
  readonly study: Study;
  readonly ledger: Ledger;
  readonly gazetteer: Gazetteer;
  readonly gold?: Gold;
}

/** What a ruling clears, so that nothing of the one before it is left. */
const UNRULED = { verdict: undefined, lat: undefined, lon: undefined, radiusKm: undefined, record: undefined };

export class Bench implements Api {
  readonly #corpus: Corpus;
  readonly #ruleFiles: RuleFiles;
  readonly #review?: Review;
  readonly #backlog = new Backlog();
  /** By document, and the pack that all of them were last measured with. */
  readonly #coverages: TokenCount[] = [];
  #measured?: Pack;
  /** Starts from the clock, so that a page left open from an earlier sitting is behind. */
  #revision = Date.now();

  private constructor({ corpus, ruleFiles, review }: Materials) {
    this.#corpus = corpus;
    this.#ruleFiles = ruleFiles;
    this.#review = review;
  }

  /** Resolves once the whole corpus has been read. */
  static async open(materials: Materials): Promise<Bench> {
    const bench = new Bench(materials);
    await bench.#update([]);
    await bench.#backlog.settled();
    return bench;
  }

  corpus(): Corpus {
    return this.#corpus;
  }

  surroundings(): Surroundings {
    return surroundingsOf(this.#sites, this.#review?.gazetteer);
  }

  reading({ document }: Details<'reading'>): Reading {
    const found = this.#corpus.documents.at(document);
    if (!found) throw new Fault('there is no such document');
    return readingOf(this.#ruleFiles.pack.matcher, found);
  }

  evidence({ site }: Details<'evidence'>): Evidence {
    return this.#reviewed.study.evidence(this.#siteFinder()(site));
  }

  async settled(): Promise<State> {
    await this.#backlog.settled();
    return this.#state();
  }

  async reload({ revision }: Details<'reload'>): Promise<StateWithRules | null> {
    // Each is taken in at once, as the other may turn out faulty.
    if (this.#ruleFiles.reload()) await this.#update([]);
    if (this.#review?.ledger.reload()) await this.#update([]);
    return revision === this.#revision ? null : this.#stateWithRules();
  }

  decide({ revision, decisions }: Details<'decide'>): Promise<State> {
    const siteOf = this.#siteFinder();
    const edits = decisions.map(({ site, ruling, mention }) =>
      this.#reviewed.study.decide(siteOf(site, mention), { ...UNRULED, ...ruling }, mention),
    );
    return this.#correct(
      revision,
      edits,
      decisions.flatMap(({ site }) => siteOf(site).occurrences[0].document),
    );
  }

  except({ revision, site, mention }: Details<'except'>): Promise<State> {
    const edit = this.#reviewed.study.except?.(this.#siteFinder()(site, mention), mention);
    if (!edit) throw new Fault('an entry has no mentions to except');
    return this.#correct(revision, [edit]);
  }

  withdraw({ revision, section, index }: Details<'withdraw'>): Promise<State> {
    return this.#correct(revision, [{ section, index }]);
  }

  async undo({ revision }: Details<'undo'>): Promise<State> {
    this.#demand(revision);
    this.#reviewed.ledger.undo();
    await this.#update([]);
    return this.#state();
  }

  edit({ revision, file, text, document }: Details<'edit'>): Promise<StateWithRules> {
    return this.#changeRules(revision, () => this.#ruleFiles.edit(file, text), document);
  }

  save({ revision, file }: Details<'save'>): Promise<StateWithRules> {
    return this.#changeRules(revision, () => this.#ruleFiles.save(file));
  }

  revert({ revision, file }: Details<'revert'>): Promise<StateWithRules> {
    return this.#changeRules(revision, () => this.#ruleFiles.revert(file));
  }

  get #reviewed(): Review {
    if (!this.#review) throw new Fault('these rules find no places');
    return this.#review;
  }

  get #sites(): readonly Site[] {
    return this.#review?.study.findings.sites ?? [];
  }

  #siteFinder(): (key: string, mention?: number) => Site {
    const sites = new Map(this.#sites.map((site) => [site.key, site]));
    return (key, mention = 0) => {
      const site = sites.get(key);
      if (!site?.occurrences.at(mention)) throw new Fault('that place is no longer found');
      return site;
    };
  }

  #demand(revision: number): void {
    if (revision !== this.#revision) throw new Fault('another window has made changes; look at them, and try again');
  }

  async #correct(revision: number, edits: readonly Edit[], first: readonly number[] = []): Promise<State> {
    this.#demand(revision);
    this.#reviewed.ledger.apply(edits);
    await this.#update(first);
    return this.#state();
  }

  async #changeRules(revision: number, change: () => void, document?: number): Promise<StateWithRules> {
    this.#demand(revision);
    const { pack } = this.#ruleFiles;
    change();
    if (this.#ruleFiles.pack === pack) this.#revision++;
    else await this.#update(document !== undefined && document < this.#corpus.documents.length ? [document] : []);
    return this.#stateWithRules();
  }

  #update(first: readonly number[]): Promise<void> {
    this.#revision++;
    return this.#backlog.replace(this.#steps(this.#ruleFiles.pack, first));
  }

  async *#steps(pack: Pack, first: readonly number[]): AsyncGenerator<void> {
    if (this.#review) yield* this.#review.study.update(pack, this.#review.ledger.corrections, first);
    if (this.#measured === pack) return;
    for (const [index, document] of this.#corpus.documents.entries()) {
      this.#coverages[index] = readingOf(pack.matcher, document).coverage;
      yield;
    }
    this.#measured = pack;
  }

  #state(): State {
    const { study, ledger, gold } = this.#review ?? {};
    const sites = gold
      ? this.#sites.map((site) => ({ ...site, gold: gold(site, this.#corpus.documents) }))
      : this.#sites;
    return {
      revision: this.#revision,
      findings: { ...study?.findings, sites, coverage: totalCoverage(this.#coverages) },
      behind: this.#backlog.isBehind,
      corrections: this.#review ? listCorrections(this.#review) : [],
      canUndo: ledger?.canUndo ?? false,
    };
  }

  #stateWithRules(): StateWithRules {
    return { ...this.#state(), rules: this.#ruleFiles.rules };
  }
}

function listCorrections({ study, ledger }: Review): ListedCorrection[] {
  const { section, findings, orphans } = study;
  const sites = new Map(findings.sites.map((site) => [site.verdict && study.correctionOf(site), site.key]));
  const reasons = new Map(orphans.map(({ index, reason }) => [index, reason]));
  return ledger.corrections[section].map((correction, index) => ({
    section,
    index,
    name: 'place' in correction ? correction.place : (correction.name ?? String(correction.id)),
    verdict: correction.verdict,
    site: sites.get(index),
    orphaned: reasons.get(index),
  }));
}

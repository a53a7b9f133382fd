/** One sitting at the workbench: a corpus, its rules and its corrections, and the findings that follow from them. */
import { isDeepStrictEqual } from 'node:util';
import type { TokenCount } from '../../authoring/coverage/tokens.ts';
import type { Edit, Ledger } from '../../corrections/ledger.ts';
import { Fault } from '../../fault.ts';
import type { Gazetteer } from '../../gazetteer/index.ts';
import type { Pack } from '../../packs/index.ts';
import { readingOf, totalCoverage } from '../explain/readings.ts';
import { surroundingsOf } from '../explain/surroundings.ts';
import type { Corpus, Evidence, Findings, Gold, Reading, Site, Surroundings } from '../model.ts';
import type { Answers, Api, Details, ListedCorrection, State, StateWithRules } from '../protocol.ts';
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

/** How often a page that waits is shown what there is so far. */
const PROGRESS_MS = 1500;

export class Bench implements Api {
  readonly #corpus: Corpus;
  readonly #ruleFiles: RuleFiles;
  readonly #review?: Review;
  readonly #backlog = new Backlog();
  /** By document, each with the pack that it was measured with. */
  readonly #coverages: (TokenCount & { readonly pack: Pack })[] = [];
  /** Starts from the clock, so that a page left open from an earlier sitting is behind. */
  #revision = Date.now();
  #published?: { readonly edition: number; readonly of?: Study['findings']; readonly findings: Findings };

  private constructor({ corpus, ruleFiles, review }: Materials) {
    this.#corpus = corpus;
    this.#ruleFiles = ruleFiles;
    this.#review = review;
  }

  /** A large corpus goes on being read after this resolves. */
  static async open(materials: Materials): Promise<Bench> {
    const bench = new Bench(materials);
    await bench.#update();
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

  async progress({ edition }: Details<'progress'>): Promise<Answers['progress']> {
    await this.#backlog.settled(PROGRESS_MS);
    const state = this.#state();
    return state.edition === edition ? { ...state, findings: undefined } : state;
  }

  async reload({ revision }: Details<'reload'>): Promise<StateWithRules | null> {
    // Each is taken in at once, as the other may turn out faulty.
    if (this.#ruleFiles.reload()) await this.#update();
    if (this.#review?.ledger.reload()) await this.#update();
    return revision === this.#revision ? null : this.#stateWithRules();
  }

  decide({ revision, decisions }: Details<'decide'>): Promise<State> {
    const siteOf = this.#siteFinder();
    const edits = decisions.map(({ site, ruling, mention }) =>
      this.#reviewed.study.decide(siteOf(site, mention), { ...UNRULED, ...ruling }, mention),
    );
    return this.#correct(revision, edits);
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
    await this.#update();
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

  async #correct(revision: number, edits: readonly Edit[]): Promise<State> {
    this.#demand(revision);
    this.#reviewed.ledger.apply(edits);
    await this.#update();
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

  #update(first: readonly number[] = []): Promise<void> {
    this.#revision++;
    return this.#backlog.replace(this.#steps(this.#ruleFiles.pack, first));
  }

  /** Coverage is far quicker than places, and so goes before all of them but the first. */
  async *#steps(pack: Pack, first: readonly number[]): AsyncGenerator<void> {
    const places = this.#review?.study.update(pack, this.#review.ledger.corrections, first);
    yield void (await places?.next());
    for (const [index, document] of this.#corpus.documents.entries()) {
      if (this.#coverages[index]?.pack === pack) continue;
      this.#coverages[index] = { pack, ...readingOf(pack.matcher, document).coverage };
      yield;
    }
    yield* places ?? [];
  }

  #state(): State {
    const { edition, findings } = this.#publish();
    return {
      revision: this.#revision,
      edition,
      findings,
      behind: this.#backlog.isBehind,
      corrections: this.#review ? listCorrections(this.#review) : [],
      canUndo: this.#review?.ledger.canUndo ?? false,
    };
  }

  #publish(): Pick<State, 'edition' | 'findings'> {
    const { study, gold } = this.#review ?? {};
    const [last, of, coverage] = [this.#published, study?.findings, totalCoverage(this.#coverages)];
    if (last && last.of === of && isDeepStrictEqual(last.findings.coverage, coverage)) return last;
    const sites = this.#sites.map((site) => ({ ...site, gold: gold?.(site, this.#corpus.documents) }));
    this.#published = { edition: (last?.edition ?? 0) + 1, of, findings: { ...of, sites, coverage } };
    return this.#published;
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

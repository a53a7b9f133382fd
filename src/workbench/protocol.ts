/** What the workbench's page and its server say to each other: `POST /api`, with JSON both ways. */
import type { Section } from '../corrections/corrections.ts';
import type { Ruling } from '../corrections/schema.ts';
import type { Span } from '../runtime/document.ts';
import type { Corpus, Evidence, Findings, Reading, Surroundings } from './model.ts';

/** @asType integer @minimum 0 */
type Index = number;

/** The `revision` that the page last saw. A change that is made in ignorance of a later one is refused. */
interface Seen {
  readonly revision: number;
}

/** The build turns this into the JSON Schema that the server holds requests to. */
export type Request =
  | { readonly call: 'corpus' }
  | { readonly call: 'surroundings' }
  | { readonly call: 'reading'; readonly document: Index }
  | { readonly call: 'evidence'; readonly site: string }
  /** Answers once the corpus has caught up with the last change, or in a moment. `edition` is the last that the page saw. */
  | { readonly call: 'progress'; readonly edition?: number }
  /** Looks at the disk. Gives nothing if the page has seen all there is. */
  | (Seen & { readonly call: 'reload' })
  | (Seen & { readonly call: 'decide'; readonly decisions: readonly Decision[] })
  /** Frees one mention from the decision on its place. */
  | (Seen & { readonly call: 'except'; readonly site: string; readonly mention: Index })
  | (Seen & { readonly call: 'withdraw'; readonly section: Section; readonly index: Index })
  | (Seen & { readonly call: 'undo' })
  /** Compiles with this text, unsaved. If it has no errors, the corpus is read anew, `document` first. */
  | (Seen & { readonly call: 'edit'; readonly file: string; readonly text: string; readonly document?: Index })
  | (Seen & { readonly call: 'save'; readonly file: string })
  /** Drops the unsaved text for what is on disk now. */
  | (Seen & { readonly call: 'revert'; readonly file: string });

export interface Answers {
  corpus: Corpus;
  surroundings: Surroundings;
  reading: Reading;
  evidence: Evidence;
  progress: Omit<State, 'findings'> & Partial<State>;
  reload: StateWithRules | null;
  decide: State;
  except: State;
  withdraw: State;
  undo: State;
  edit: StateWithRules;
  save: StateWithRules;
  revert: StateWithRules;
}

export type Call = Request['call'];
export type Details<C extends Call> = Omit<Extract<Request, { call: C }>, 'call'>;
export type Api = { [C in Call]: (details: Details<C>) => Answers[C] | Promise<Answers[C]> };

export interface Decision {
  readonly site: string;
  readonly ruling: Ruling;
  /** Decides for this one of the site's occurrences alone. */
  readonly mention?: Index;
}

export interface State {
  /** Rises with every change to the corrections or the rules. */
  readonly revision: number;
  /** Rises with every change to the findings, which `progress` leaves out while they stay the same. */
  readonly edition: number;
  readonly findings: Findings;
  /** Whether some findings still predate the last change. */
  readonly behind: boolean;
  readonly corrections: readonly ListedCorrection[];
  readonly canUndo: boolean;
}

export type StateWithRules = State & { readonly rules: Rules };

export interface ListedCorrection {
  readonly section: Section;
  readonly index: number;
  readonly name: string;
  readonly verdict: Ruling['verdict'];
  /** The key of the site that it decides. */
  readonly site?: string;
  /** Why it no longer applies, in whole or in part. */
  readonly orphaned?: string;
}

export interface Rules {
  /** The entry file first. */
  readonly files: readonly RuleFile[];
  readonly problems: readonly Problem[];
}

export interface RuleFile {
  /** As diagnostics and clues name it. */
  readonly name: string;
  /** Its lines end in LF, whatever they do on disk. */
  readonly text: string;
  readonly unsaved: boolean;
  /** It belongs to an installed package: changes can be tried out, but not saved. */
  readonly readOnly: boolean;
}

/** A diagnostic, or an example that fails. */
export interface Problem extends Span {
  readonly file: string;
  readonly line: number;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly fix: string;
}

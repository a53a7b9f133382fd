/** What the page is showing. Views read these signals, and are redrawn when they change. */
import { batch, computed, effect, signal } from '@preact/signals';
import type { Corpus, Evidence, Findings, Occurrence, Reading, Site, Source, Surroundings } from '../model.ts';

/** A site at one of its occurrences, a document by itself, a trip, or a correction that has no site. */
export interface Selection {
  readonly site?: string;
  readonly mention?: number;
  readonly document?: number;
  readonly trip?: number;
  readonly correction?: number;
}

/** A selection, once all that explains it has arrived. */
export interface Shown {
  readonly selection: Selection;
  readonly site?: Site;
  readonly occurrence?: Occurrence;
  readonly evidence?: Evidence;
  readonly document?: number;
  readonly reading?: Reading;
}

const NOTICE_MS = 3000;

export const corpus = signal<Corpus>({ job: 'parse', title: '', documents: [] });
export const findings = signal<Findings>({ sites: [], coverage: { tokens: 0, covered: 0 } });
export const surroundings = signal<Surroundings>({ towns: [], rivers: [] });
export const selection = signal<Selection>({});
export const shown = signal<Shown>({ selection: {} });
/** The clue whose kernel the map shows in place of the combined probability. */
export const spotlight = signal<number | undefined>(undefined);
export const notice = signal<{ readonly text: string; readonly isFault?: boolean } | undefined>(undefined);

export const sitesByKey = computed(() => new Map(findings.value.sites.map((site) => [site.key, site])));

export interface Mention extends Occurrence {
  readonly site: Site;
  /** Which of the site's occurrences it is. */
  readonly mention: number;
}

/** Every occurrence of every site, in the order of the text. */
export const mentions = computed<Mention[]>(() =>
  findings.value.sites
    .flatMap((site) => site.occurrences.map((occurrence, mention) => ({ ...occurrence, site, mention })))
    .sort((a, b) => a.document - b.document || a.start - b.start),
);

export function select(next: Selection): void {
  selection.value = next;
}

export function inform(text: string): void {
  notice.value = { text };
}

export function complain(error: unknown): void {
  notice.value = { text: error instanceof Error ? error.message : String(error), isFault: true };
}

// News fades; a fault stays until it is clicked or replaced.
effect(() => {
  const timer =
    notice.value && !notice.value.isFault ? setTimeout(() => (notice.value = undefined), NOTICE_MS) : undefined;
  return () => clearTimeout(timer);
});

/** Keeps `shown` up with the selection and the findings. */
export function follow(source: Source): void {
  effect(() => {
    const wanted = selection.value;
    const site = sitesByKey.value.get(wanted.site ?? '');
    const occurrence = site?.occurrences.at(wanted.mention ?? 0) ?? site?.occurrences[0];
    const document = occurrence?.document ?? wanted.document;
    let isCurrent = true;
    Promise.all([site && source.evidence(site.key), document === undefined ? undefined : source.reading(document)])
      .then(([evidence, reading]) =>
        batch(() => {
          if (!isCurrent) return;
          const last = shown.peek();
          if (wanted !== last.selection || evidence?.clues.length !== last.evidence?.clues.length) {
            spotlight.value = undefined;
          }
          shown.value = { selection: wanted, site, occurrence, evidence, document, reading };
        }),
      )
      .catch(complain);
    return () => (isCurrent = false);
  });
}

/** What a reviewer can do, and the lists that lead the way. */
import { computed, signal } from '@preact/signals';
import { count } from '../../../base/figures.ts';
import type { Ruling } from '../../../corrections/schema.ts';
import type { Point } from '../../../runtime/spatial/sphere.ts';
import type { Site } from '../../model.ts';
import type { ListedCorrection } from '../../protocol.ts';
import { standingOf, VERDICT_WORDS } from '../standing.ts';
import { listed, position, type Tab, tab } from '../list/listing.ts';
import { itemOf } from '../list/tabs.ts';
import { findings, inform, select, type Selection, selection, shown, sitesByKey } from '../store.ts';
import { change, state } from './connection.ts';

/** Whether the next decision is for the selected mention alone. */
export const isAlone = signal(false);
selection.subscribe(() => (isAlone.value = false));

/** What was selected at each change that can be undone, the latest last. */
const trail: Selection[] = [];

export const reviewTab: Tab = {
  name: 'Review',
  whenEmpty: 'Everything is decided.',
  items: computed(() =>
    findings.value.sites
      .filter(({ verdict }) => !verdict)
      .sort((a, b) => a.confidence - b.confidence || b.occurrences.length - a.occurrences.length)
      .map(itemOf),
  ),
};

export const decidedTab: Tab = {
  name: 'Decided',
  whenEmpty: 'Your decisions will be listed here.',
  items: computed(() =>
    state.value.corrections
      .toReversed()
      .sort((a, b) => Number(!a.orphaned) - Number(!b.orphaned))
      .map((correction) => ({
        title: correction.name,
        subtitle: correction.orphaned ? `Not applied: ${correction.orphaned}` : VERDICT_WORDS[correction.verdict],
        mark: correction.orphaned ? 'doubtful' : 'decided',
        words: `${VERDICT_WORDS[correction.verdict]} ${correction.orphaned ?? ''}`,
        selects: correction.site === undefined ? { correction: correction.index } : { site: correction.site },
        action: { label: 'Withdraw', run: () => withdraw(correction) },
      })),
  ),
};

/** Those in the open list, as a search has left it. */
export const sureOnes = computed(() =>
  listed.value.flatMap(({ site }) => (site && standingOf(site) === 'sure' ? site : [])),
);

const selectedSite = (): Site | undefined => sitesByKey.value.get(selection.value.site ?? '');
const asItStands = ({ point, record }: Site): Ruling => ({ verdict: 'pin', ...point, record });

export function accept(): void {
  const site = selectedSite();
  if (site?.point) rule(asItStands(site));
  else if (site) inform(`${site.name} has no point to accept. Place it, or mark it unknown.`);
}

export function pick(index: number): void {
  const { site, evidence } = shown.value;
  const candidate = site?.key === selection.value.site ? evidence?.candidates.at(index) : undefined;
  if (!candidate) return;
  const { lat, lon, radiusKm, record } = candidate;
  rule({ verdict: 'pin', lat, lon, radiusKm, record });
}

/** The site stays selected, since a point is seldom right at the first try. */
export function move(to: Point): void {
  rule({ verdict: 'pin', ...to }, false);
}

export function rule(ruling: Ruling, goesOn = tab.value === reviewTab): void {
  const site = selectedSite();
  if (!site) return;
  const mention = isAlone.value ? (selection.value.mention ?? 0) : undefined;
  const earlier = selection.value;
  // Moving on first lets the reviewer read the next place while the server works.
  if (goesOn && mention === undefined) select(listed.value.at(position.value + 1)?.selects ?? {});
  const decided = change('decide', { decisions: [{ site: site.key, ruling, mention }] });
  record(
    decided,
    `${mention === undefined ? '' : 'This mention of '}${site.name}: ${VERDICT_WORDS[ruling.verdict]}`,
    earlier,
  );
}

export function acceptSureOnes(): void {
  const decisions = sureOnes.value.map((site) => ({ site: site.key, ruling: asItStands(site) }));
  if (decisions.length > 0) record(change('decide', { decisions }), `${count(decisions.length, 'place')} accepted`);
}

export function exceptMention(): void {
  const site = selectedSite();
  if (!site?.verdict || site.occurrences.length < 2) return;
  record(
    change('except', { site: site.key, mention: selection.value.mention ?? 0 }),
    `This mention is now apart from ${site.name}`,
  );
}

export function withdrawSelected(): void {
  const { site, correction } = selection.value;
  const found = state.value.corrections.find((each) =>
    site === undefined ? each.index === correction : each.site === site,
  );
  if (found) withdraw(found);
}

function withdraw({ section, index, name }: ListedCorrection): void {
  record(change('withdraw', { section, index }), `${name}: decision withdrawn`);
  // Its number now belongs to the next correction.
  if (selection.value.correction !== undefined) select({});
}

export function undo(): void {
  if (!state.value.canUndo && trail.length === 0) return;
  const earlier = trail.pop();
  void change('undo', {}).then((isDone) => {
    if (isDone) inform('Undone');
    if (isDone && earlier) select({ ...earlier });
  });
}

/** A change that fails takes the reviewer back to where it was made. */
function record(outcome: Promise<boolean>, news: string, earlier = selection.value): void {
  trail.push(earlier);
  void outcome.then((isDone) => {
    if (isDone) return inform(news);
    trail.length = 0;
    select({ ...earlier });
  });
}

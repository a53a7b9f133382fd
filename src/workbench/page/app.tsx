/** The page: a list, a map and an explanation, side by side. The workbench adds its own parts through the props. */
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { count, figure, percent } from '../../base/figures.ts';
import { share } from '../../base/statistics.ts';
import { Detail } from './detail/detail.tsx';
import { stepMention } from './detail/mentions.tsx';
import { KeyList, type Shortcut, useShortcuts } from './keys.tsx';
import { nextTab, step } from './list/listing.ts';
import { Sidebar } from './list/sidebar.tsx';
import { MapView } from './map/map-view.tsx';
import { corpus, findings, notice, select, shown, spotlight } from './store.ts';

interface Props {
  readonly tools?: ComponentChildren;
  /** Goes under a site's heading. */
  readonly review?: ComponentChildren;
  readonly drawer?: ComponentChildren;
  readonly shortcuts?: readonly Shortcut[];
}

export function App({ tools, review, drawer, shortcuts }: Props): JSX.Element {
  const { job, title } = corpus.value;
  const allShortcuts = useMemo(() => [...viewingShortcuts(), ...(shortcuts ?? [])], [shortcuts]);
  useShortcuts(allShortcuts);
  return (
    <div class={`app ${job}`}>
      <header>
        <span class="brand">rulec</span>
        <h1>{title}</h1>
        <Totals />
        {tools}
        <button onClick={showKeys}>
          Keys <kbd>?</kbd>
        </button>
      </header>
      <Sidebar />
      {job !== 'parse' && <MapView />}
      <Detail review={review} />
      {drawer}
      <div role="status">
        {notice.value && (
          <p
            title="Click to dismiss"
            class={notice.value.isFault ? 'notice fault' : 'notice'}
            onClick={() => (notice.value = undefined)}
          >
            {notice.value.text}
          </p>
        )}
      </div>
      <dialog onClick={({ currentTarget }) => currentTarget.close()}>
        <h2>Keys</h2>
        <KeyList shortcuts={allShortcuts} />
      </dialog>
    </div>
  );
}

function Totals(): JSX.Element {
  const { job, documents } = corpus.value;
  const { sites, coverage } = findings.value;
  const read = share(coverage.covered, coverage.tokens);
  return (
    <ul class="totals">
      <li>{job === 'locate' ? count(documents.length, 'entry', 'entries') : count(documents.length, 'text')}</li>
      {job !== 'parse' && (
        <li>
          {figure(sites.filter(({ point }) => point).length)} of {count(sites.length, 'place')} located
        </li>
      )}
      <li class="coverage" title={`${coverage.covered} of ${coverage.tokens} tokens are inside phrases`}>
        <meter value={read} /> {percent(read)} of tokens read
      </li>
    </ul>
  );
}

function showKeys(): void {
  document.querySelector('dialog')?.showModal();
}

function viewingShortcuts(): Shortcut[] {
  const { job } = corpus.value;
  const own: Record<typeof job, Shortcut[]> = {
    parse: [],
    locate: [{ keys: ['c'], does: "Show each clue's kernel in turn", run: nextKernel }],
    geoparse: [{ keys: ['[', ']'], does: 'Previous or next mention', run: (key) => stepMention(key === ']' ? 1 : -1) }],
  };
  return [
    { keys: ['j', 'ArrowDown'], does: 'Next in the list', run: () => step(1) },
    { keys: ['k', 'ArrowUp'], does: 'Previous in the list', run: () => step(-1) },
    { keys: ['/'], does: 'Search', run: () => document.querySelector<HTMLInputElement>('[type=search]')?.select() },
    { keys: ['l'], does: 'Next list', run: nextTab },
    ...own[job],
    { keys: ['Escape'], does: 'Back to the overview', run: () => select({}) },
    { keys: ['?'], does: 'These keys', run: showKeys },
  ];
}

function nextKernel(): void {
  const next = shown.value.evidence?.clues.findIndex(({ factor }, at) => factor && at > (spotlight.value ?? -1));
  spotlight.value = next === -1 ? undefined : next;
}

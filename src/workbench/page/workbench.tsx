/** Starts the workbench: the report's views, fed by the server, with the means to change things. */
import { type JSX, render } from 'preact';
import { figure } from '../../base/figures.ts';
import { followAddress } from './address.ts';
import { App } from './app.tsx';
import { tabs } from './list/listing.ts';
import { standardTabs } from './list/tabs.ts';
import { ask, change, rules, state } from './live/connection.ts';
import { acceptSureOnes, decidedTab, move, pick, reviewTab, sureOnes, undo } from './live/decisions.ts';
import { isOpen, openRules, unsent } from './live/drafts.ts';
import { Drawer } from './live/drawer.tsx';
import { Review, reviewShortcuts } from './live/review.tsx';
import { Powers } from './powers.ts';
import { complain, corpus, findings, follow, select, surroundings } from './store.ts';

const toggleRules = (): void => (isOpen.value ? void (isOpen.value = false) : openRules());
const hasDrafts = (): boolean => unsent.value.size > 0 || rules.value.files.some(({ unsaved }) => unsaved);

function Tools(): JSX.Element {
  const { behind, canUndo } = state.value;
  const [sure, problems] = [sureOnes.value.length, rules.value.problems.length];
  return (
    <>
      {behind && <span class="behind">Updating…</span>}
      {sure > 0 && (
        <button title="Pin all the sure places in the list" onClick={acceptSureOnes}>
          Accept {figure(sure)} sure <kbd>⇧A</kbd>
        </button>
      )}
      {corpus.value.job !== 'parse' && (
        <button disabled={!canUndo} onClick={undo}>
          Undo <kbd>z</kbd>
        </button>
      )}
      <button aria-pressed={isOpen} onClick={toggleRules}>
        Rules{hasDrafts() && ' •'} {problems > 0 && <b class="error">{problems}</b>} <kbd>r</kbd>
      </button>
    </>
  );
}

/** The base map is fetched anew whenever a fair number of places have come onto it. */
function followSurroundings(): void {
  let served = -1;
  findings.subscribe(({ sites }) => {
    const located = sites.filter(({ point }) => point).length;
    if (located <= served * (state.peek().behind ? 8 : 1.1)) return;
    served = located;
    ask('surroundings', {}).then((found) => (surroundings.value = found), complain);
  });
}

[corpus.value] = await Promise.all([ask('corpus', {}), change('reload', {})]);
const { job, documents } = corpus.value;
const hasPlaces = job !== 'parse';
const shortcuts = [
  ...(hasPlaces ? reviewShortcuts() : []),
  { keys: ['r'], does: 'Open or close the rules', run: toggleRules },
];
tabs.value = hasPlaces ? [reviewTab, ...standardTabs(job), decidedTab] : standardTabs(job);

follow({ reading: (document) => ask('reading', { document }), evidence: (site) => ask('evidence', { site }) });
render(
  <Powers.Provider value={{ pick, move, openRules }}>
    <App tools={<Tools />} review={<Review />} drawer={<Drawer />} shortcuts={shortcuts} />
  </Powers.Provider>,
  document.body,
);
if (hasPlaces) followSurroundings();
else openRules();
if (!hasPlaces && documents.length > 0) select({ document: 0 });
followAddress();

// Files change while the user is in another window.
addEventListener('focus', () => void change('reload', {}));
addEventListener('beforeunload', (event) => hasDrafts() && event.preventDefault());

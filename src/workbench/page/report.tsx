/** Starts a report, from the data that it carries. */
import { render } from 'preact';
import { BLOCK_SIZE, type Cargo, type Evidence, type Reading, type Shelf } from '../model.ts';
import { followAddress } from './address.ts';
import { App } from './app.tsx';
import { embedded, unpack } from './embedded.ts';
import { step, tabs } from './list/listing.ts';
import { standardTabs } from './list/tabs.ts';
import { corpus, findings, follow, surroundings } from './store.ts';

async function itemOf<Item>(shelf: Shelf, index: number): Promise<Item> {
  return (await unpack<Item[]>(embedded(`${shelf}-${Math.floor(index / BLOCK_SIZE)}`)))[index % BLOCK_SIZE];
}

const cargo = embedded<Cargo>('cargo');
const keys = cargo.findings.sites.map(({ key }) => key);
corpus.value = cargo.corpus;
findings.value = cargo.findings;
surroundings.value = cargo.surroundings;
tabs.value = standardTabs(cargo.corpus.job);

follow({
  reading: (document) => itemOf<Reading>('readings', document),
  evidence: (key) => itemOf<Evidence>('evidence', keys.indexOf(key)),
});
// With one site or none there is no overview worth showing.
if (keys.length <= 1) step(1);
followAddress();
render(<App />, document.body);

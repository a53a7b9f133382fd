/** Keeps the selection in the page's address, so that it can be linked to and outlasts a reload. */
import { corpus, select, selection } from './store.ts';

export function followAddress(): void {
  const read = (): void => {
    const wanted = new URLSearchParams(location.hash.slice(1));
    const [site, text] = [wanted.get('place'), Number(wanted.get('text') ?? NaN) - 1];
    if (site !== null) select({ site });
    else if (text in corpus.value.documents) select({ document: text });
  };
  read();
  addEventListener('hashchange', read);

  let timer: number | undefined;
  selection.subscribe(({ site, document }) => {
    const address =
      site !== undefined ? `place=${encodeURIComponent(site)}` : document !== undefined ? `text=${document + 1}` : '';
    // Browsers refuse to rewrite the address as fast as a key repeats.
    clearTimeout(timer);
    timer = window.setTimeout(() => history.replaceState(null, '', `#${address}`), 300);
  });
}

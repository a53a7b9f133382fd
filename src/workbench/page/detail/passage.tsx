/** The selected document's text, with its phrases or its mentions. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { percent } from '../../../base/figures.ts';
import { share } from '../../../base/statistics.ts';
import { corpus, mentions, select, selection, shown } from '../store.ts';
import { leavesOf, startingIn } from './leaves.ts';
import { MarkedMentions } from './mentions.tsx';
import { PhraseTree, PhraseValues } from './phrases.tsx';
import { Stepper } from './stepper.tsx';

const showsPhrases = signal(false);
/** The leaf that the reader has turned to, in place of the selection's own. */
const turnedTo = signal<number | undefined>(undefined);
selection.subscribe(() => (turnedTo.value = undefined));

export function Passage(): JSX.Element | null {
  const { document, reading, site, occurrence } = shown.value;
  if (document === undefined || !reading) return null;
  const { job, documents } = corpus.value;
  const { id, text } = documents[document];
  const isDiary = job === 'geoparse';
  const marked =
    isDiary && !showsPhrases.value ? mentions.value.filter((mention) => mention.document === document) : undefined;
  const leaves = leavesOf(text, marked ?? reading.phrases);
  const own = leaves.findLastIndex(({ start }) => start <= (occurrence?.start ?? 0));
  const index = Math.min(turnedTo.value ?? own, leaves.length - 1);
  const [leaf, phrases] = [leaves[index], startingIn(leaves[index], reading.phrases)];
  return (
    <>
      <section>
        <h3>
          Text <span>{id}</span>
          <span class="coverage">{percent(share(reading.coverage.covered, reading.coverage.tokens))} read</span>
          {isDiary && (
            <label>
              <input
                type="checkbox"
                checked={showsPhrases}
                onChange={() => (showsPhrases.value = !showsPhrases.value)}
              />{' '}
              phrases
            </label>
          )}
        </h3>
        {reading.fault && <p class="reason error">{reading.fault}</p>}
        {site && occurrence && (
          <Stepper
            noun="mention"
            index={site.occurrences.indexOf(occurrence)}
            total={site.occurrences.length}
            onStep={(mention) => select({ site: site.key, mention })}
          />
        )}
        <Stepper noun="page" index={index} total={leaves.length} onStep={(next) => (turnedTo.value = next)} />
        {marked ? (
          <MarkedMentions key={`${document} ${index}`} text={text} leaf={leaf} mentions={startingIn(leaf, marked)} />
        ) : (
          <PhraseTree key={`${document} ${index}`} text={text} leaf={leaf} phrases={phrases} focus={occurrence} />
        )}
      </section>
      {job === 'parse' && <PhraseValues text={text} phrases={phrases} />}
    </>
  );
}

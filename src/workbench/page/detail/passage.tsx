/** The selected document's text, with its phrases or its mentions. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { percent, shareCovered } from '../../figures.ts';
import { corpus, shown } from '../store.ts';
import { MarkedMentions, MentionStepper } from './mentions.tsx';
import { PhraseTree } from './phrases.tsx';

const showsPhrases = signal(false);

export function Passage(): JSX.Element | null {
  const { document, reading, occurrence } = shown.value;
  if (document === undefined || !reading) return null;
  const { job, documents } = corpus.value;
  const { id, text } = documents[document];
  const isDiary = job === 'geoparse';
  return (
    <section>
      <h3>
        Text <span>{id}</span>
        <span class="coverage">{percent(shareCovered(reading.coverage))} read</span>
        {isDiary && (
          <label>
            <input type="checkbox" checked={showsPhrases} onChange={() => (showsPhrases.value = !showsPhrases.value)} />{' '}
            phrases
          </label>
        )}
      </h3>
      {reading.fault && <p class="reason error">{reading.fault}</p>}
      {isDiary && <MentionStepper />}
      {isDiary && !showsPhrases.value ? (
        <MarkedMentions text={text} document={document} />
      ) : (
        <PhraseTree text={text} phrases={reading.phrases} focus={occurrence} />
      )}
    </section>
  );
}

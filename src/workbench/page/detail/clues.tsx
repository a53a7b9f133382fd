/** Each clue beside a picture of its kernel, and then their product. */
import type { JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import type { Factor } from '../../../runtime/spatial/kernels.ts';
import type { ShownClue } from '../../model.ts';
import { lookAt, pointsOfInterest } from '../map/camera.ts';
import { paintThumbnail } from '../map/heat.ts';
import { Powers } from '../powers.ts';
import { corpus, shown, spotlight } from '../store.ts';
import { hueOf } from './phrases.tsx';

export function Clues(): JSX.Element | null {
  const { evidence, document = 0, site } = shown.value;
  if (!evidence?.clues.length) return null;
  const { text } = corpus.value.documents[document];
  const factors = evidence.clues.flatMap(({ factor }) => factor ?? []);
  const show = (index?: number): void => {
    spotlight.value = index;
    const anchors = evidence.clues[index ?? -1]?.anchors.slice(0, 1) ?? [];
    lookAt([...pointsOfInterest(shown.value), ...anchors]);
  };
  return (
    <section>
      <h3>Clues</h3>
      <ul class="clues">
        {evidence.clues.map((clue, index) => (
          <li>
            <button
              class="about"
              aria-pressed={spotlight.value === index}
              disabled={!clue.factor}
              onClick={() => show(index)}
            >
              {clue.factor && <Thumbnail factors={[clue.factor]} />}
              <Wording clue={clue} words={text.slice(clue.start, clue.end)} />
            </button>
            <RuleLink rule={clue.rule} />
          </li>
        ))}
        {factors.length > 0 && site?.point && (
          <li>
            <button class="about" aria-pressed={spotlight.value === undefined} onClick={() => show()}>
              <Thumbnail factors={factors} />
              <b>All together</b>
              <small>The combined probability</small>
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

function Wording({ clue: { type, note, rule }, words }: { clue: ShownClue; words: string }): JSX.Element {
  return (
    <>
      <q title={rule}>
        {words} <span style={{ '--hue': hueOf(type) }}>{type}</span>
      </q>
      <small>{note}</small>
    </>
  );
}

/** `rule` is `file:line`. */
function RuleLink({ rule }: { rule: string }): JSX.Element | null {
  const { openRules } = useContext(Powers);
  const colon = rule.lastIndexOf(':');
  if (!openRules) return null;
  return (
    <button
      class="aside"
      title={`Edit ${rule}`}
      onClick={() => openRules(rule.slice(0, colon), Number(rule.slice(colon + 1)))}
    >
      Rule
    </button>
  );
}

function Thumbnail({ factors }: { factors: readonly Factor[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const current = shown.value;
  useEffect(() => {
    if (canvas.current) paintThumbnail(canvas.current, factors, current.site?.point);
  }, [current]);
  return <canvas ref={canvas} aria-hidden />;
}

/** A text with a bracket under each phrase, nested as the phrases are. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { inTextOrder, type Span } from '../../../runtime/document.ts';
import { type Phrase, treeOf } from '../../../runtime/match/phrase.ts';
import { shown, spotlight } from '../store.ts';

interface Props {
  readonly text: string;
  readonly leaf: Span;
  readonly phrases: readonly Phrase[];
  /** The part of the text that the selection is about. */
  readonly focus?: Span;
}

export function PhraseTree({ text, leaf, phrases, focus }: Props): JSX.Element {
  const [wanted, inspect] = useState<Phrase>();
  // New rules bring new phrases; the one in the same place is still the one of interest.
  const inspected =
    wanted &&
    phrases
      .flatMap(treeOf)
      .find(({ type, start, end }) => type === wanted.type && start === wanted.start && end === wanted.end);
  const frame = useRef<HTMLDivElement>(null);
  const lit = shown.value.evidence?.clues[spotlight.value ?? -1];

  useLayoutEffect(() => {
    const first = frame.current?.querySelector<HTMLElement>(':scope > .phrase:not(.aside)');
    if (frame.current) frame.current.scrollTop = focus?.start && first ? first.offsetTop - first.offsetHeight : 0;
  }, [text, focus?.start]);

  const isAside = ({ start, end }: Span): boolean => focus !== undefined && (end <= focus.start || start >= focus.end);
  const words = (start: number, end: number): JSX.Element[] =>
    (text.slice(start, end).match(/\S+/g) ?? []).map((word) => <span class="word">{word}</span>);

  function contents({ start, end }: Span, children: readonly Phrase[], isTop = false): JSX.Element[] {
    const parts = [];
    let reached = start;
    for (const child of children.toSorted(inTextOrder)) {
      // The children of a conjunction can overlap, and brackets cannot.
      if (child.start < reached) continue;
      parts.push(...words(reached, child.start), bracket(child, isTop && isAside(child)));
      reached = child.end;
    }
    return [...parts, ...words(reached, end)];
  }

  function bracket(phrase: Phrase, aside: boolean): JSX.Element {
    const isLit = phrase === inspected || (lit?.start === phrase.start && lit.end === phrase.end);
    return (
      <span class={`phrase${aside ? ' aside' : ''}${isLit ? ' lit' : ''}`} style={{ '--hue': hueOf(phrase.type) }}>
        <span class="parts">{contents(phrase, phrase.children)}</span>
        <button
          tabIndex={-1}
          title={JSON.stringify(phrase.value)}
          onClick={() => inspect(phrase === inspected ? undefined : phrase)}
        >
          {phrase.type}
        </button>
      </span>
    );
  }

  return (
    <>
      <div class="tree" ref={frame} dir="auto" tabIndex={0}>
        {contents(leaf, phrases, true)}
      </div>
      {inspected && (
        <pre class="value">
          {inspected.type} {written(inspected)}
        </pre>
      )}
    </>
  );
}

/** The final phrases, each with its value. */
export function PhraseValues({ text, phrases }: Pick<Props, 'text' | 'phrases'>): JSX.Element | null {
  if (phrases.length === 0) return null;
  return (
    <section>
      <h3>Values</h3>
      <table class="values">
        {phrases.map((phrase) => (
          <tr>
            <th style={{ '--hue': hueOf(phrase.type) }}>{phrase.type}</th>
            <td>{text.slice(phrase.start, phrase.end)}</td>
            <td>{written(phrase)}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}

function written({ value }: Phrase): string {
  return JSON.stringify(value, null, 1).replace(/\n\s*/g, ' ');
}

/** A type has the same colour on every page. */
export function hueOf(type: string): number {
  return [...type].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0) * 47) % 360, 0);
}

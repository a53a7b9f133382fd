/** Running text, with its mentions of places marked. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { standingOf } from '../standing.ts';
import { mentions, select, selection, shown, sitesByKey } from '../store.ts';

export function MarkedMentions({ text, document }: { text: string; document: number }): JSX.Element {
  const { site: selected, occurrence } = shown.value;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = frame.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (frame.current && current) frame.current.scrollTop = current.offsetTop - frame.current.clientHeight / 2;
  }, [document, occurrence?.start]);

  const here = mentions.value.filter((mention) => mention.document === document);
  return (
    <div class="prose" ref={frame} dir="auto" tabIndex={0}>
      {here.map(({ start, end, site, mention }, index) => (
        <>
          {text.slice(here[index - 1]?.end ?? 0, start)}
          <mark
            class={`${standingOf(site)}${site.key === selected?.key ? ' same' : ''}`}
            aria-current={start === occurrence?.start}
            title={site.name}
            onClick={() => select({ site: site.key, mention })}
          >
            {text.slice(start, end)}
          </mark>
        </>
      ))}
      {text.slice(here.at(-1)?.end ?? 0)}
    </div>
  );
}

export function MentionStepper(): JSX.Element | null {
  const { site, occurrence } = shown.value;
  if (!site || !occurrence || site.occurrences.length < 2) return null;
  return (
    <p class="stepper">
      <button aria-label="Previous mention" onClick={() => stepMention(-1)}>
        ‹
      </button>
      Mention {site.occurrences.indexOf(occurrence) + 1} of {site.occurrences.length}
      <button aria-label="Next mention" onClick={() => stepMention(1)}>
        ›
      </button>
    </p>
  );
}

export function stepMention(by: 1 | -1): void {
  const { site = '', mention = 0 } = selection.value;
  const total = sitesByKey.value.get(site)?.occurrences.length;
  if (total) select({ site, mention: (mention + by + total) % total });
}

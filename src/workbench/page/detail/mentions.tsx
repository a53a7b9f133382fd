/** Running text, with its mentions of places marked. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Span } from '../../../runtime/document.ts';
import { standingOf } from '../standing.ts';
import { type Mention, select, selection, shown, sitesByKey } from '../store.ts';

interface Props {
  readonly text: string;
  readonly leaf: Span;
  readonly mentions: readonly Mention[];
}

export function MarkedMentions({ text, leaf, mentions }: Props): JSX.Element {
  const { site: selected, occurrence } = shown.value;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = frame.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (frame.current && current) frame.current.scrollTop = current.offsetTop - frame.current.clientHeight / 2;
  }, [occurrence?.start]);

  return (
    <div class="prose" ref={frame} dir="auto" tabIndex={0}>
      {mentions.map(({ start, end, site, mention }, index) => (
        <>
          {text.slice(mentions[index - 1]?.end ?? leaf.start, start)}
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
      {text.slice(mentions.at(-1)?.end ?? leaf.start, leaf.end)}
    </div>
  );
}

export function stepMention(by: 1 | -1): void {
  const { site = '', mention = 0 } = selection.value;
  const total = sitesByKey.value.get(site)?.occurrences.length;
  if (total) select({ site, mention: (mention + by + total) % total });
}

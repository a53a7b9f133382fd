/** Makes only the rows that are in view, so that a list of any length costs the same. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { select } from '../store.ts';
import { type Item, listed, position } from './listing.ts';

const ROW_HEIGHT = 50;

export function Rows(): JSX.Element {
  const [items, current] = [listed.value, position.value];
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || current < 0) return;
    const top = current * ROW_HEIGHT;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + ROW_HEIGHT - element.clientHeight));
    setScrolled(element.scrollTop);
  }, [current]);

  const first = Math.min(Math.floor(scrolled / ROW_HEIGHT), items.length - 1);
  const inView = items.slice(first, first + Math.ceil(screen.height / ROW_HEIGHT) + 1);
  return (
    <div class="rows" ref={scroller} onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}>
      <ul
        role="listbox"
        aria-label="Results"
        style={{ height: `${items.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}
      >
        {inView.map((item, index) => (
          <Row key={first + index} item={item} isCurrent={first + index === current} />
        ))}
      </ul>
    </div>
  );
}

function Row({ item, isCurrent }: { item: Item; isCurrent: boolean }): JSX.Element {
  const { title, subtitle, figure, mark, selects, action } = item;
  const act = (event: Event): void => {
    event.stopPropagation();
    action?.run();
  };
  return (
    <li role="option" aria-selected={isCurrent} style={{ height: `${ROW_HEIGHT}px` }} onClick={() => select(selects)}>
      {mark && <i class={`dot ${mark}`} title={mark} />}
      <b>{title}</b>
      {action ? <button onClick={act}>{action.label}</button> : <span class="figure">{figure}</span>}
      <small title={subtitle}>{subtitle}</small>
    </li>
  );
}

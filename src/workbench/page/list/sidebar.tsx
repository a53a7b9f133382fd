import type { JSX, TargetedEvent, TargetedKeyboardEvent } from 'preact';
import { figure } from '../../../base/figures.ts';
import { findings, select } from '../store.ts';
import { listed, order, ORDERS, query, tab, tabIndex, tabs } from './listing.ts';
import { Rows } from './rows.tsx';

export function Sidebar(): JSX.Element {
  return (
    <nav class="sidebar">
      <div role="tablist">
        {tabs.value.map(({ name, items }, index) => (
          <button role="tab" aria-selected={index === tabIndex.value} onClick={() => (tabIndex.value = index)}>
            {name} <small>{figure(items.value.length)}</small>
          </button>
        ))}
      </div>
      <div class="filters">
        <input
          type="search"
          placeholder="Search"
          aria-label="Search names and texts"
          value={query}
          onInput={({ currentTarget }) => (query.value = currentTarget.value)}
          onKeyDown={leaveSearch}
        />
        {tab.value.sortable && <OrderMenu />}
      </div>
      {listed.value.length > 0 ? (
        <Rows key={`${tabIndex.value} ${order.value} ${query.value}`} />
      ) : (
        <p class="empty">{query.value ? 'Nothing has these words.' : tab.value.whenEmpty}</p>
      )}
    </nav>
  );
}

function leaveSearch({ key, currentTarget }: TargetedKeyboardEvent<HTMLInputElement>): void {
  const first = listed.value.at(0);
  if (first && (key === 'Enter' || key === 'ArrowDown')) select(first.selects);
  if (key === 'Enter' || key === 'ArrowDown' || key === 'Escape') currentTarget.blur();
}

function OrderMenu(): JSX.Element {
  const hasGold = findings.value.sites.some(({ gold }) => gold);
  const choose = ({ currentTarget }: TargetedEvent<HTMLSelectElement>): void => {
    order.value = currentTarget.value as keyof typeof ORDERS;
  };
  return (
    <select aria-label="Order" value={order.value} onChange={choose}>
      {Object.keys(ORDERS).map((name) => (hasGold || name !== 'Largest error') && <option>{name}</option>)}
    </select>
  );
}

/** Which list is open, and what a search and an order leave of it. */
import { computed, signal } from '@preact/signals';
import { errorKm } from '../standing.ts';
import type { Site } from '../../model.ts';
import { select, type Selection, selection } from '../store.ts';

export interface Item {
  readonly title: string;
  readonly subtitle: string;
  readonly figure?: string;
  /** A class for its dot. */
  readonly mark?: string;
  /** What a search looks through, besides the title. */
  readonly words: string;
  readonly selects: Selection;
  readonly site?: Site;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export interface Tab {
  readonly name: string;
  readonly items: { readonly value: readonly Item[] };
  readonly whenEmpty: string;
  /** Whether the user chooses the order. */
  readonly sortable?: boolean;
}

const collator = new Intl.Collator(undefined, { numeric: true });
const falling =
  (measure: (site: Site) => number | undefined) =>
  (a: Item, b: Item): number =>
    ((b.site && measure(b.site)) ?? -1) - ((a.site && measure(a.site)) ?? -1);

export const ORDERS = {
  'Text order': () => 0,
  'By name': (a: Item, b: Item) => collator.compare(a.title, b.title),
  'Most doubtful': falling(({ confidence }) => 1 - confidence),
  'Widest radius': falling(({ point }) => point?.radiusKm),
  'Largest error': falling(errorKm),
};

export const tabs = signal<readonly Tab[]>([]);
export const tabIndex = signal(0);
export const query = signal('');
export const order = signal<keyof typeof ORDERS>('Text order');
export const tab = computed(() => tabs.value[tabIndex.value]);

/** Letters that Unicode does not take apart into a letter and an accent. */
const STROKED: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ħ: 'h', ı: 'i' };

function plain(text: string): string {
  const decomposed = text.toLowerCase().normalize('NFD');
  return decomposed.replace(/[\u0300-\u036fłøđħı]/g, (letter) => STROKED[letter] ?? '');
}

const sorted = computed(() => {
  const { items, sortable } = tab.value;
  return sortable ? items.value.toSorted(ORDERS[order.value]) : items.value;
});
const searchable = computed(() =>
  sorted.value.map((item) => ({ item, title: plain(item.title), words: plain(item.words) })),
);

/** Those with every word of the query; the ones that have them in the title come first. */
export const listed = computed(() => {
  const terms = plain(query.value).split(/\s+/).filter(Boolean);
  if (terms.length === 0) return sorted.value;
  const found = searchable.value.filter(({ title, words }) =>
    terms.every((term) => title.includes(term) || words.includes(term)),
  );
  const rank = ({ title }: { title: string }): number => Number(!terms.every((term) => title.includes(term)));
  return found.sort((a, b) => rank(a) - rank(b)).map(({ item }) => item);
});

/** Where the selection stands in the list, or -1. */
export const position = computed(() => {
  const parts = (['site', 'document', 'trip', 'correction'] as const).filter(
    (part) => selection.value[part] !== undefined,
  );
  return listed.value.findIndex(({ selects }) => parts.some((part) => selects[part] === selection.value[part]));
});

export function step(by: 1 | -1): void {
  const item = listed.value.at(Math.max(0, position.value + by));
  if (item) select(item.selects);
}

export function nextTab(): void {
  tabIndex.value = (tabIndex.value + 1) % tabs.value.length;
}

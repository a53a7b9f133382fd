/** The lists that each job has. */
import { computed } from '@preact/signals';
import { count, km } from '../../../base/figures.ts';
import type { Job } from '../../../formats/result.ts';
import type { Site } from '../../model.ts';
import { errorKm, standingOf, VERDICT_WORDS } from '../standing.ts';
import { corpus, findings } from '../store.ts';
import type { Item, Tab } from './listing.ts';

/** More than a row can show. */
const SUBTITLE_LENGTH = 80;

export function itemOf(site: Site): Item {
  const { job, documents } = corpus.value;
  const { key, name, point, occurrences, verdict, how } = site;
  const passages = occurrences.map(({ document, start, end }) => documents[document].text.slice(start, end));
  const error = errorKm(site);
  return {
    title: name,
    subtitle:
      job === 'locate' ? passages[0].slice(0, SUBTITLE_LENGTH) : `${count(occurrences.length, 'mention')} · ${how}`,
    figure:
      error !== undefined ? `${km(error)} off` : point ? `± ${km(point.radiusKm)}` : verdict && VERDICT_WORDS[verdict],
    mark: standingOf(site),
    words: [job === 'locate' ? documents[occurrences[0].document].id : site.record?.name, ...new Set(passages)].join(
      ' ',
    ),
    selects: { site: key },
    site,
  };
}

const sites = computed(() => findings.value.sites.map(itemOf));

const texts = computed(() =>
  corpus.value.documents.map(({ id, headword, text }, document) => ({
    title: headword ?? id,
    subtitle: text.slice(0, SUBTITLE_LENGTH),
    words: `${id} ${text}`,
    selects: { document },
  })),
);

const trips = computed(() =>
  (findings.value.trips ?? []).map(({ steps }, trip) => ({
    title: `${steps[0].place} → ${steps.at(-1)?.place}`,
    subtitle: `${count(steps.length, 'step')} · from ${steps[0].document}`,
    words: steps.map(({ place }) => place).join(' '),
    selects: { trip },
  })),
);

export function standardTabs(job: Job): Tab[] {
  const textTab = { name: 'Texts', items: texts, whenEmpty: 'There are no texts.' };
  switch (job) {
    case 'parse':
      return [textTab];
    case 'locate':
      return [{ name: 'Entries', items: sites, sortable: true, whenEmpty: 'There are no entries.' }];
    case 'geoparse':
      return [
        { name: 'Places', items: sites, sortable: true, whenEmpty: 'The rules found no places.' },
        textTab,
        { name: 'Trips', items: trips, whenEmpty: 'The rules found no trips.' },
      ];
  }
}

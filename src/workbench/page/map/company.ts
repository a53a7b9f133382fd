/** The other places that the map shows with a selection. */
import type { Point } from '../../../runtime/spatial/sphere.ts';
import type { Site } from '../../model.ts';
import { corpus, findings, mentions, type Selection, type Shown, sitesByKey } from '../store.ts';

/** The located places that a text mentions last before the selected mention, and first after it. */
export function neighboursOf({ site, occurrence }: Shown): (Site | undefined)[] {
  if (!site || !occurrence || corpus.value.job !== 'geoparse') return [];
  const all = mentions.value;
  const at = all.findIndex(({ document, start }) => document === occurrence.document && start === occurrence.start);
  const isOther = (other: { site: Site }): boolean => other.site.key !== site.key && other.site.point !== undefined;
  return [all.slice(0, at).findLast(isOther)?.site, all.slice(at + 1).find(isOther)?.site];
}

/** The places of a selected trip or text, in order. */
export function stopsOf({ trip, document }: Selection): (Site | undefined)[] {
  if (trip !== undefined) {
    return findings.value.trips?.at(trip)?.steps.map(({ place }) => sitesByKey.value.get(place)) ?? [];
  }
  return mentions.value.filter((mention) => mention.document === document).map(({ site }) => site);
}

export function located(sites: readonly (Site | undefined)[]): (Point & { name: string })[] {
  return sites.flatMap((site) => (site?.point ? { ...site.point, name: site.name } : []));
}

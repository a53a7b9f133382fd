/** How a site stands: against gold, among its candidates, and in its reader's trust. */
import { distanceKm } from '../../runtime/spatial/sphere.ts';
import type { Candidate, Site } from '../model.ts';

export function errorKm({ point, gold }: Site): number | undefined {
  return point && gold && distanceKm(point, gold);
}

/** Whether the site stands on this candidate. */
export function isChosen(candidate: Candidate, { point, record }: Site): boolean {
  if (candidate.record && record) return candidate.record.id === record.id;
  return point?.lat === candidate.lat && point.lon === candidate.lon;
}

export const VERDICT_WORDS = { pin: 'pinned', unknown: 'unknown', 'not-a-place': 'not a place' } as const;

export const STANDINGS = ['decided', 'sure', 'fair', 'doubtful', 'unplaced'] as const;
type Standing = (typeof STANDINGS)[number];

const SURE = 0.8;
const FAIR = 0.4;

/** Decides a site's colour, in the list and on the map. */
export function standingOf({ verdict, point, confidence }: Site): Standing {
  if (verdict) return 'decided';
  if (!point) return 'unplaced';
  return confidence >= SURE ? 'sure' : confidence >= FAIR ? 'fair' : 'doubtful';
}

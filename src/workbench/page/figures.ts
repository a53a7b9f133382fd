/** Numbers as people read them. */
import { share, type TokenCount } from '../../authoring/coverage/tokens.ts';
import { distanceKm, type Point } from '../../runtime/spatial/sphere.ts';
import type { Candidate, Site } from '../model.ts';

const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const rough = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

export const km = (distance: number): string => `${(distance < 100 ? rough : whole).format(distance)} km`;
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${whole.format(amount)} ${amount === 1 ? one : many}`;

export function degrees({ lat, lon }: Point): string {
  return `${Math.abs(lat).toFixed(4)}° ${lat < 0 ? 'S' : 'N'}, ${Math.abs(lon).toFixed(4)}° ${lon < 0 ? 'W' : 'E'}`;
}

export function shareCovered({ tokens, covered }: TokenCount): number {
  return share(covered, tokens);
}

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

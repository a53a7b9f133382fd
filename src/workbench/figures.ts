/** Numbers as people read them. */
import type { TokenCount } from '../authoring/coverage/tokens.ts';
import type { Point } from '../runtime/spatial/sphere.ts';

const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const rough = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

export const km = (distance: number): string => `${(distance < 10 ? rough : whole).format(distance)} km`;
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${whole.format(amount)} ${amount === 1 ? one : many}`;

export function degrees({ lat, lon }: Point): string {
  return `${Math.abs(lat).toFixed(4)}° ${lat < 0 ? 'S' : 'N'}, ${Math.abs(lon).toFixed(4)}° ${lon < 0 ? 'W' : 'E'}`;
}

export function shareCovered({ tokens, covered }: TokenCount): number {
  return covered / Math.max(1, tokens);
}

export function compassPoint(azimuth: number): string {
  return ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'][Math.round(azimuth / 45) % 8];
}

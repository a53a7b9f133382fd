/** Numbers as people read them, in a terminal and on a page alike. */
import { rounded } from './statistics.ts';

/** With commas between the thousands. */
export const figure = (amount: number): string => amount.toLocaleString('en');

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${figure(amount)} ${amount === 1 ? one : many}`;

export const percent = (share: number, decimals = 0): string => `${(100 * share).toFixed(decimals)}%`;

export const km = (distance: number): string => `${figure(rounded(distance, distance < 10 ? 1 : 0))} km`;

export function degrees({ lat, lon }: { readonly lat: number; readonly lon: number }): string {
  return `${Math.abs(lat).toFixed(4)}° ${lat < 0 ? 'S' : 'N'}, ${Math.abs(lon).toFixed(4)}° ${lon < 0 ? 'W' : 'E'}`;
}

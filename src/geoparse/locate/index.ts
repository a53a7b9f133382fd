export type { LocatedEntry, LocatedPlace, WeighedClue } from './located.ts';
export { decisionOn, type Entry, Locator } from './locator.ts';
export type { LocateOptions } from './options.ts';

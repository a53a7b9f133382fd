/** `rulec/runtime`: what a compiled module imports. It runs in a browser. */
export type { Document, Span } from './document.ts';
export { BudgetExceeded } from './match/budget.ts';
export { load, type Matcher } from './match/matcher.ts';
export type { Budget, MatchOptions, ParseOptions, Phrase, Value } from './match/phrase.ts';
export { morfologik } from './stem/morfologik.ts';
export type { Tables } from './tables.ts';

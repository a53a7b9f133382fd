export { type Corrections, faultOf, NO_CORRECTIONS, type Orphan } from './corrections.ts';
export { EntryDecisions, withPins } from './entries.ts';
export { placeDecisions } from './places.ts';

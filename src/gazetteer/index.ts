export { Gazetteer, gazetteerOf, type SharedGazetteer, type SourceSummary } from './gazetteer.ts';
export { distanceToPlaceKm } from './geometry.ts';
export type { NameMatch, SearchOptions, Tier } from './names/match.ts';
export type { NameSearch } from './names/search.ts';
export type { NameTables } from './names/tables.ts';
export { lookUpOnline } from './online/look-up.ts';
export { type GazetteerOptions, openGazetteer } from './open.ts';
export { type Circle, type FeatureClass, type Place, type PlaceRecord, PRIORITY } from './place.ts';
export type { Progress } from './progress.ts';

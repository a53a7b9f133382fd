export { readNameList } from './name-list.ts';
export type { NameRuling } from './rulings.ts';
export { tag, type TagOptions } from './tag.ts';

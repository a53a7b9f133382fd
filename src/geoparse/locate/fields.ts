/** Gathers a part's facts into its `fields`. */
import { append } from '../../base/multimap.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import type { FieldValue, LocatedPlace } from './located.ts';
import type { FieldPolicy, LocateSettings } from './settings.ts';

type Fact = Pick<Clue<'fact'>, 'value' | 'year'>;

/** The field that aliases go to. */
const VARIANTS = 'variants';

/** A fact with a subject is about something else, such as the place's parish. */
export function fieldsOf(clues: readonly Clue[], { fields: policies = {} }: LocateSettings): LocatedPlace['fields'] {
  const facts = new Map<string, Fact[]>();
  for (const clue of clues) {
    if (clue.subject !== undefined || (clue.type !== 'fact' && clue.type !== 'alias')) continue;
    const [field, fact] = clue.type === 'fact' ? [clue.field, clue] : [VARIANTS, { value: clue.name }];
    append(facts, field, fact);
  }
  const policyOf = (field: string): FieldPolicy =>
    Object.hasOwn(policies, field) ? policies[field] : field === VARIANTS ? 'all' : 'first';
  return Object.fromEntries(Array.from(facts, ([field, all]) => [field, choose(all, policyOf(field))]));
}

function choose(facts: readonly Fact[], policy: FieldPolicy): FieldValue | FieldValue[] {
  switch (policy) {
    case 'first':
      return facts[0].value;
    case 'all':
      return [...new Set(facts.map(({ value }) => value))];
    case 'latest':
      return latest(facts)[0].value;
    case 'sum':
      return latest(facts).reduce((sum, { value }) => sum + (typeof value === 'number' ? value : 0), 0);
  }
}

/** An undated fact is of the time of writing. */
function latest(facts: readonly Fact[]): Fact[] {
  const last = facts.reduce((most, { year = Infinity }) => Math.max(most, year), -Infinity);
  return facts.filter(({ year = Infinity }) => year === last);
}

import { lemmatizer, type Stemmers } from '../stem/stemmer.ts';
import type { Guard, PhraseType, Rule, Tables } from '../tables.ts';
import { evaluator, type Evaluator } from '../value/evaluate.ts';
import type { Edges } from './edges.ts';

/** A rule as the hot loops read it: every one has the same fields, and its expressions are closures. */
export interface LoadedRule extends Pick<
  Rule,
  'type' | 'order' | 'priority' | 'state' | 'conjuncts' | 'nests' | 'captures'
> {
  readonly name: string;
  readonly blockers: PhraseType['blockers'];
  readonly where: Evaluator | undefined;
  readonly value: Evaluator | undefined;
  /** If its pattern is just one phrase of one type, that type; or else -1. */
  readonly renames: number;
  /** Whether a match of its pattern may still make no phrase. */
  readonly conditional: boolean;
}

export function loadRules(tables: Tables, edges: Edges, stemmers: Stemmers): LoadedRule[] {
  const { rules, types, languages } = tables;
  const lemmatizers = new Map(languages.map((language) => [language.code, lemmatizer(language, stemmers)]));
  return rules.map(({ type, order, priority, state, conjuncts, nests, captures, where, value, language }) => {
    const { name, blockers } = types[type];
    const scope = { names: captures, lemma: lemmatizers.get(language ?? '') ?? String };
    return {
      type,
      name,
      order,
      priority,
      state,
      conjuncts,
      blockers,
      nests,
      captures,
      where: where && evaluator(where, scope),
      value: value && evaluator(value, scope),
      renames: renamedBy(state, edges, tables),
      conditional: where !== undefined || conjuncts.length + blockers.length > 0,
    };
  });
}

function renamedBy(state: number, edges: Edges, { types, typeSets }: Tables): number {
  const [edge, ...others] = edges.from([state]);
  if (edge === undefined || others.length > 0 || edges.step[edge] >= 0) return -1;
  const [type, ...subtypes] = typeSets[~edges.step[edge]];
  const isLast = edges.from([edges.target[edge]]).every((next) => edges.target[next] < 0);
  return isLast && subtypes.length === 0 && types[type].role === 'plain' ? type : -1;
}

/** The guards, all with the same fields, since a property is quick to read only from objects of one shape. */
export function loadGuards({ guards }: Tables): Guard[] {
  return guards.map((guard) =>
    Object.assign({ kind: '', negated: false, offset: 0, test: 0, state: 0, capturing: undefined }, guard),
  );
}

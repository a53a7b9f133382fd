import { lemmatizer, type Stemmers } from '../stem/stemmer.ts';
import type { PhraseType, Rule, Tables } from '../tables.ts';
import { evaluator, type Evaluator } from '../value/evaluate.ts';

/** A rule as the hot loops read it: every one has the same fields, and its expressions are closures. */
export interface LoadedRule extends Pick<
  Rule,
  'type' | 'order' | 'priority' | 'state' | 'conjuncts' | 'nests' | 'captures'
> {
  readonly name: string;
  readonly blockers: PhraseType['blockers'];
  readonly where: Evaluator | undefined;
  readonly value: Evaluator | undefined;
  /** Whether a match of its pattern may still make no phrase. */
  readonly conditional: boolean;
}

export function loadRules({ rules, types, languages }: Tables, stemmers: Stemmers): LoadedRule[] {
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
      conditional: where !== undefined || conjuncts.length + blockers.length > 0,
    };
  });
}

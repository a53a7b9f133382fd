/**
 * Warns of a stem that is no lemma in the dictionary, and has no declared forms.
 *
 *     a <- stem("miasta")
 */
import { fold } from '../../runtime/match/scanner.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import { polishForms } from '../polish.ts';
import { patternsOf, type RuleSet } from '../rule-set.ts';
import { POLISH, stemmerOf } from '../stemmers.ts';

export function reportUnknownStems(ruleSet: RuleSet, report: Report): void {
  const declared = new Set(ruleSet.forms.get(POLISH)?.map(([, lemma]) => fold(lemma)));
  for (const pattern of patternsOf(ruleSet)) {
    if (pattern.kind !== 'stem' || pattern.language !== POLISH || declared.has(fold(pattern.word))) continue;
    if (polishForms(pattern.word).length > 0) continue;
    report(diagnostics.unknownStem(pattern.at, pattern.word, stemmerOf(POLISH)(pattern.word)));
  }
}

/** Finds each file's language, and gathers the `forms` of each language. */
import { fold } from '../../runtime/match/scanner.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import type { Location } from '../source.ts';
import { LANGUAGES } from '../stemmers.ts';
import { declarationsOf, type Syntax } from '../syntax.ts';

export class Languages {
  /** By language: folded form and lemma. */
  readonly forms = new Map<string, [string, string][]>();
  /** A file whose language has no stemmer is here too, so that only that is reported. */
  readonly #byFile = new Map<Syntax, string | undefined>();
  readonly #report: Report;

  constructor(files: readonly Syntax[], report: Report) {
    this.#report = report;
    for (const file of files) {
      this.#readLanguage(file);
      for (const { lemma, forms, at } of declarationsOf(file, 'forms')) {
        const language = this.require(file, '"forms"', at);
        if (language === undefined) continue;
        const pairs = this.forms.get(language) ?? [];
        for (const form of [lemma, ...forms]) pairs.push([fold(form.text), lemma.text]);
        this.forms.set(language, pairs);
      }
    }
  }

  /** The file's language, without which `what` is a fault. */
  require(file: Syntax, what: string, at: Location): string | undefined {
    if (!this.#byFile.has(file)) this.#report(diagnostics.noLanguage(at, what));
    return this.#byFile.get(file);
  }

  formsOf(language: string, lemma: string): string[] {
    return (this.forms.get(language) ?? []).filter((pair) => fold(pair[1]) === fold(lemma)).map(([form]) => form);
  }

  #readLanguage(file: Syntax): void {
    const declarations = declarationsOf(file, 'language');
    for (const { at } of declarations.slice(1)) {
      this.#report(diagnostics.duplicate(at, "this file's language", declarations[0].at));
    }
    if (declarations.length === 0) return;
    const { text, at } = declarations[0].code;
    const known = LANGUAGES.includes(fold(text));
    if (!known) this.#report(diagnostics.unknownLanguage(at, text, LANGUAGES));
    this.#byFile.set(file, known ? fold(text) : undefined);
  }
}

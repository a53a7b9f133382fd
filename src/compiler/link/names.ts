/** Says what a name means in a file. Types are one for the whole rule set; of two named patterns the nearer holds. */
import { diagnostics, type Report } from '../diagnostics.ts';
import { type File, importOrder } from '../parse/load-files.ts';
import type { Type } from '../rule-set.ts';
import type { Declaration, Name } from '../syntax.ts';

export type Definition =
  | { readonly kind: 'type'; readonly type: Type }
  | { readonly kind: 'let'; readonly declaration: Declaration<'let'>; readonly file: File }
  /** Its fault has been reported. */
  | { readonly kind: 'broken' };

type Definitions = ReadonlyMap<string, Definition>;

export class Names {
  /** For each file, where it looks: in itself, in what it imports, then in the rest. */
  readonly #scopes: ReadonlyMap<File, readonly Definitions[]>;
  readonly #types: ReadonlyMap<string, Type>;
  readonly #report: Report;

  constructor(files: readonly File[], types: ReadonlyMap<string, Type>, report: Report) {
    this.#types = types;
    this.#report = report;
    const own = new Map(files.map((file) => [file, this.#definitionsIn(file)]));
    const scope = (file: File): Definitions[] =>
      [...new Set([...importOrder(file), ...files])].flatMap((each) => own.get(each) ?? []);
    this.#scopes = new Map(files.map((file) => [file, scope(file)]));
  }

  resolve({ text, at }: Name, file: File, onlyTypes: boolean): Definition {
    const scope = this.#scopes.get(file) ?? [];
    const definition = scope.find((definitions) => definitions.has(text))?.get(text);
    if (definition === undefined) {
      const known = scope.flatMap((definitions) => [...definitions.keys()]);
      this.#report(diagnostics.unknownName(at, text, known));
      return { kind: 'broken' };
    }
    if (definition.kind !== 'let' || !onlyTypes) return definition;
    const type = this.#types.get(text);
    if (type) return { kind: 'type', type };
    this.#report(diagnostics.notAType(at, text));
    return { kind: 'broken' };
  }

  #definitionsIn(file: File): Definitions {
    const definitions = new Map<string, Definition>();
    const firsts = new Map<string, Name>();
    const define = (name: Name, definition: Definition): void => {
      const [first, earlier] = [firsts.get(name.text), definitions.get(name.text)];
      if (first === undefined) {
        firsts.set(name.text, name);
        definitions.set(name.text, definition);
      } else if (earlier?.kind === 'let' || definition.kind === 'let') {
        this.#report(diagnostics.duplicate(name.at, `"${name.text}"`, first.at));
      }
    };

    for (const declaration of file.declarations) {
      if (declaration.kind === 'let') define(declaration.name, { kind: 'let', declaration, file });
      for (const name of typeNamesIn(declaration)) {
        const type = this.#types.get(name.text);
        if (type) define(name, { kind: 'type', type });
      }
    }
    for (const declaration of file.declarations) {
      if (declaration.kind === 'broken' && declaration.name) definitions.set(declaration.name, { kind: 'broken' });
    }
    return definitions;
  }
}

function typeNamesIn(declaration: Declaration): readonly Name[] {
  if (declaration.kind === 'rule') return [declaration.head];
  return declaration.kind === 'type' ? [declaration.name, ...declaration.parents] : [];
}

/** Writes the module's `.d.ts`: a union of phrases, each with the value that its type has. It imports nothing. */
import { KindInference } from '../kinds/infer-rules.ts';
import { can, declaredKind, type Form, type Kind, present } from '../kinds/kind.ts';
import type { RuleSet, Type } from '../rule-set.ts';

export function emitDeclarations(ruleSet: RuleSet): string {
  const inference = new KindInference(ruleSet);
  const made = new Set(ruleSet.rules.map(({ type }) => type));
  const valueOf = (type: Type): string => {
    const kind = made.has(type) || type.fields === undefined ? inference.ofType(type) : declaredKind(type.fields);
    return `${typeScript(kind)}${can(kind, 'absent') ? ' | null' : ''}`;
  };
  const types = ruleSet.types.filter(
    (type) => made.has(type) || (type.fields && type.at.source.name !== 'rulec:geo.rules'),
  );
  return `// Compiled by rulec. Edit the rules, not this file.

/** The value of each type of phrase. */
export interface Values {
${types.map((type) => `  ${key(type.name)}: ${valueOf(type)};\n`).join('')}}

/** \`Phrase\` is any phrase, and narrows by its \`type\`. Offsets count UTF-16 units into the text as given. */
export type Phrase<Type extends keyof Values = keyof Values> = {
  [Each in Type]: { type: Each; start: number; end: number; value: Values[Each]; children: Phrase[] };
}[Type];

export interface ParseOptions {
  /** The name that the text is about. */
  headword?: string;
  /** Give every phrase of the chart, not just the final ones. */
  all?: boolean;
  /** Names the document in an error. */
  id?: string;
  /** Raises what one document may cost. */
  budget?: { phrases?: number; steps?: number; depth?: number };
}

/** The final phrases of a text, in order. Throws if the text passes its budget. */
export function parse(text: string, options?: ParseOptions): { phrases: Phrase[] };
`;
}

function key(name: string): string {
  return /^[a-z]\w*$/i.test(name)
    ? name
    : JSON.stringify(name).replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);
}

function typeScript(kind: Kind): string {
  return present(kind).map(formType).join(' | ') || 'never';
}

function formType(form: Form): string {
  switch (form.is) {
    case 'text':
      return 'string';
    case 'list':
      return `Array<${typeScript(form.of)}>`;
    case 'record': {
      const fields = [...form.fields].map(
        ([name, kind]) => `${key(name)}${can(kind, 'absent') ? '?' : ''}: ${typeScript(kind)}`,
      );
      return `{ ${fields.join('; ')} }`;
    }
    case 'number':
    case 'boolean':
      return form.is;
    default:
      return 'unknown';
  }
}

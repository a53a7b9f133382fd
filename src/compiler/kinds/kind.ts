/** What the compiler knows of a value: the forms that it can take. */
import { memoizeWeakly } from '../../base/memoize.ts';
import type * as syntax from '../syntax.ts';

export type Form =
  /** `unknown` fits everything: it is the kind of a faulty expression, or of a recursive type with no declared fields. */
  | { readonly is: 'text' | 'number' | 'boolean' | 'regexp' | 'absent' | 'unknown' }
  | { readonly is: 'list'; readonly of: Kind }
  | { readonly is: 'record'; readonly fields: ReadonlyMap<string, Kind> };

export type Kind = readonly Form[];

export const TEXT: Kind = [{ is: 'text' }];
export const NUMBER: Kind = [{ is: 'number' }];
export const BOOLEAN: Kind = [{ is: 'boolean' }];
export const REGEXP: Kind = [{ is: 'regexp' }];
export const ABSENT: Kind = [{ is: 'absent' }];
export const UNKNOWN: Kind = [{ is: 'unknown' }];

/** A kind that takes more than this to write down tells a user nothing, and can double with each rule. */
const MAX_NOTATION = 4_000;

export const can = (kind: Kind, form: Form['is']): boolean => kind.some(({ is }) => is === form);
export const present = (kind: Kind): Kind => kind.filter(({ is }) => is !== 'absent');
export const listOf = (kind: Kind): Kind => union([{ is: 'list', of: present(kind) }]);
export const recordOf = (fields: Iterable<readonly [string, Kind]>): Kind =>
  union([{ is: 'record', fields: new Map(fields) }]);

export function union(...kinds: Kind[]): Kind {
  const forms = new Map<string, Form>();
  for (const kind of kinds) for (const form of kind) forms.set(notationOf(form), form);
  let length = 0;
  for (const notation of forms.keys()) length += notation.length;
  return length > MAX_NOTATION || forms.has('unknown') ? UNKNOWN : [...forms.values()];
}

/** The kind of a list's items. */
export function itemsOf(kind: Kind): Kind {
  return union(...kind.map((form) => (form.is === 'list' ? form.of : form.is === 'unknown' ? UNKNOWN : [])));
}

export function recordsOf(kind: Kind): ReadonlyMap<string, Kind>[] {
  return kind.flatMap((form) => (form.is === 'record' ? [form.fields] : []));
}

export function declaredKind(fields: readonly syntax.FieldKind[]): Kind {
  const ofWritten = (kinds: readonly syntax.Kind[]): Kind =>
    union(
      ...kinds.map((written): Kind => {
        if (written.kind === 'list') return listOf(ofWritten(written.of));
        return written.kind === 'record' ? declaredKind(written.fields) : [{ is: written.kind }];
      }),
    );
  return recordOf(
    fields.map(({ name, optional, kinds }) => [name.text, union(ofWritten(kinds), optional ? ABSENT : [])]),
  );
}

/** Whether each form that `found` can take, if present, is one that `wanted` allows. A record may have fields to spare. */
export function fits(found: Kind, wanted: Kind): boolean {
  return present(found).every((form) => wanted.some((allowed) => formFits(form, allowed)));
}

function formFits(form: Form, allowed: Form): boolean {
  if (form.is === 'unknown' || allowed.is === 'unknown') return true;
  if (form.is === 'list' && allowed.is === 'list') return fits(form.of, allowed.of);
  if (form.is !== 'record' || allowed.is !== 'record') return form.is === allowed.is;
  return [...allowed.fields].every(([name, wanted]) => {
    const field = form.fields.get(name);
    return field === undefined ? can(wanted, 'absent') : fits(field, wanted);
  });
}

/** As a `type` declaration would write it. */
export function notation(kind: Kind): string {
  return present(kind).map(notationOf).join(' | ') || 'nothing';
}

function notationOf(form: Form): string {
  if (form.is === 'list') return `[${notation(form.of)}]`;
  return form.is === 'record' ? recordNotation(form.fields) : form.is;
}

const recordNotation = memoizeWeakly((fields: ReadonlyMap<string, Kind>): string => {
  const written = [...fields].map(([name, kind]) => `${name}${can(kind, 'absent') ? '?' : ''}: ${notation(kind)}`);
  return `{ ${written.join(', ')} }`;
});

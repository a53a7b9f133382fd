/** Keeps the editor and the server's drafts of the rule files in step. */
import { setDiagnostics } from '@codemirror/lint';
import type { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { computed, signal } from '@preact/signals';
import { inform, shown } from '../store.ts';
import { change, rules } from './connection.ts';
import { editorState } from './editor.ts';

/** How long typing must pause before it is compiled, in milliseconds. */
const PAUSE = 250;

export const view = new EditorView();
export const isOpen = signal(false);
const openName = signal('');
export const openFile = computed(() => rules.value.files.find(({ name }) => name === openName.value));

/** Each file keeps its own cursor and history. */
const states = new Map<string, EditorState>();
/** The files with typing that the server has not taken. Its older text must not replace that. */
export const unsent = signal<ReadonlySet<string>>(new Set());
let timer: number | undefined;

const textOf = (name: string): string | undefined =>
  (name === openName.value ? view.state : states.get(name))?.doc.toString();

/** Shows a file, and selects a line of it. */
export function openRules(name = openName.value || rules.value.files.at(0)?.name, line?: number): void {
  const file = rules.value.files.find((each) => each.name === name);
  if (!file) return;
  states.set(openName.value, view.state);
  openName.value = file.name;
  isOpen.value = true;
  view.setState(states.get(file.name) ?? editorState(file.text, { onChange, onSave: () => void save() }));
  followServer();
  // The drawer must be laid out before it can scroll.
  requestAnimationFrame(() => {
    const anchor = line === undefined ? undefined : view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
    if (anchor !== undefined) {
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    }
    view.focus();
  });
}

export async function save(): Promise<void> {
  const file = openName.value;
  if ((await send()) && (await change('save', { file }))) inform(`${file} saved`);
}

export async function revert(): Promise<void> {
  markSent(openName.value);
  await change('revert', { file: openName.value });
}

function onChange(): void {
  if (!unsent.value.has(openName.value) && textOf(openName.value) === openFile.value?.text) return;
  unsent.value = new Set(unsent.value).add(openName.value);
  clearTimeout(timer);
  timer = window.setTimeout(() => void send(), PAUSE);
}

async function send(): Promise<boolean> {
  clearTimeout(timer);
  for (const file of unsent.value) {
    const text = textOf(file) ?? '';
    if (!(await change('edit', { file, text, document: shown.value.document }))) return false;
    if (textOf(file) === text) markSent(file);
  }
  followServer();
  return true;
}

function markSent(file: string): void {
  unsent.value = new Set([...unsent.value].filter((other) => other !== file));
}

function followServer(): void {
  const file = openFile.value;
  if (!file || unsent.value.has(file.name)) return;
  if (file.text !== textOf(file.name)) {
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: file.text } });
  }
  const within = (offset: number): number => Math.min(offset, file.text.length);
  const marks = rules.value.problems
    .filter((problem) => problem.file === file.name)
    .map(({ start, end, severity, message, fix }) => ({
      from: within(start),
      to: within(end),
      severity,
      message: `${message}\n${fix}`,
    }));
  view.dispatch(setDiagnostics(view.state, marks));
}

rules.subscribe(followServer);

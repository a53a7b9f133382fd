/** CodeMirror, set up for `.rules`. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  type KeyBinding,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { lex } from '../../../authoring/lexer/lexer.ts';

/** The style sheet colours each token by its role. */
const colouring = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    lex(doc.toString()).map(({ role, start, end }) => Decoration.mark({ class: `role-${role}` }).range(start, end)),
  ),
);

interface Handlers {
  readonly onChange: () => void;
  readonly onSave: () => void;
}

export function editorState(text: string, { onChange, onSave }: Handlers): EditorState {
  const binding = (key: string, act: (view: EditorView) => void): KeyBinding => ({
    key,
    run(view) {
      act(view);
      return true;
    },
  });
  const own = [binding('Mod-s', onSave), binding('Escape', ({ contentDOM }) => contentDOM.blur())];
  const extensions: Extension = [
    lineNumbers(),
    lintGutter(),
    history(),
    drawSelection(),
    highlightActiveLine(),
    highlightSelectionMatches(),
    colouring,
    EditorView.lineWrapping,
    keymap.of([...searchKeymap, ...own, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
    EditorState.languageData.of(() => [{ commentTokens: { line: '#' } }]),
    EditorView.contentAttributes.of({ 'aria-label': 'Rules' }),
    EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
  ];
  return EditorState.create({ doc: text, extensions });
}

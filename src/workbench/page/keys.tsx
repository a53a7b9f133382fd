/** Everything can be done by keyboard. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';

export interface Shortcut {
  /** Values of `KeyboardEvent.key`. */
  readonly keys: readonly string[];
  readonly does: string;
  readonly run: (key: string) => void;
}

const KEY_NAMES: Readonly<Record<string, string>> = { ArrowDown: '↓', ArrowUp: '↑', Escape: 'Esc' };
const MOST_KEYS_LISTED = 3;

export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTyping(event)) return;
      const shortcut = shortcuts.find(({ keys }) => keys.includes(event.key));
      if (shortcut) event.preventDefault();
      shortcut?.run(event.key);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [shortcuts]);
}

function isTyping({ target }: KeyboardEvent): boolean {
  const fields = 'input:not([type=checkbox]), select, [contenteditable=true], dialog';
  return target instanceof Element && target.closest(fields) !== null;
}

export function KeyList({ shortcuts }: { shortcuts: readonly Shortcut[] }): JSX.Element {
  return (
    <dl class="keys">
      {shortcuts.map(({ keys, does }) => (
        <>
          <dt>
            {(keys.length > MOST_KEYS_LISTED ? [`${keys[0]}–${keys.at(-1)}`] : keys).map((key) => (
              <kbd>{KEY_NAMES[key] ?? key.replace(/^[A-Z]$/, '⇧$&')}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </>
      ))}
    </dl>
  );
}

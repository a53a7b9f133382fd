/** The rule editor, with its file's name above and the problems of all the files below. */
import type { JSX } from 'preact';
import { rules } from './connection.ts';
import { isOpen, openFile, openRules, revert, save, unsent, view } from './drafts.ts';

export function Drawer(): JSX.Element {
  const { files, problems } = rules.value;
  const file = openFile.value;
  const isChanged = file !== undefined && (file.unsaved || unsent.value.has(file.name));
  return (
    <section class="drawer" aria-label="Rule editor" hidden={!isOpen.value}>
      <div class="bar">
        <select aria-label="File" value={file?.name} onChange={({ currentTarget }) => openRules(currentTarget.value)}>
          {files.map(({ name, unsaved }) => (
            <option value={name}>{unsaved ? `${name} •` : name}</option>
          ))}
        </select>
        <small>{file?.readOnly && 'Part of a package: try changes here, and keep them in rules of your own.'}</small>
        <button disabled={!isChanged} onClick={revert}>
          Revert
        </button>
        <button class="primary" disabled={!isChanged || file.readOnly} onClick={save}>
          Save
        </button>
      </div>
      <div class="editor" ref={mount} />
      <ul class="problems">
        {problems.map(({ file, line, severity, message, fix }) => (
          <li>
            <button onClick={() => openRules(file, line)}>
              <b class={severity}>
                {file}:{line}
              </b>{' '}
              {message} <small>{fix}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function mount(element: HTMLElement | null): void {
  element?.append(view.dom);
}

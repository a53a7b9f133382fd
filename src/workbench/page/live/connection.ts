/** The page's line to its server, and what it last heard. */
import { batch, signal } from '@preact/signals';
import type { Answers, Call, Details, Rules, State } from '../../protocol.ts';
import { complain, findings } from '../store.ts';

export const state = signal<Omit<State, 'findings'>>({
  revision: 0,
  edition: 0,
  behind: false,
  corrections: [],
  canUndo: false,
});
export const rules = signal<Rules>({ files: [], problems: [] });

export async function ask<C extends Call>(call: C, details: Details<C>): Promise<Answers[C]> {
  const request = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ call, ...details }),
  };
  const response = await fetch('/api', request).catch(() => {
    throw new Error('The workbench has stopped. Start rulec serve again, and open the address that it prints.');
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answers[C];
}

type Change = { [C in Call]: Details<C> extends { revision: number } ? C : never }[Call];

let queue: Promise<unknown> = Promise.resolve();

/** Sends a change after those before it, and shows what came of it. Says whether it was made. */
export function change<C extends Change>(call: C, details: Omit<Details<C>, 'revision'>): Promise<boolean> {
  const outcome = queue.then(async () => {
    try {
      await send(call, details);
      return true;
    } catch (error) {
      complain(error);
      // Most refusals mean that there is something new to see.
      if (call !== 'reload') await send('reload', {}).catch(complain);
      return false;
    }
  });
  queue = outcome;
  return outcome;
}

async function send<C extends Change>(call: C, details: Omit<Details<C>, 'revision'>): Promise<void> {
  const answer: Answers[Change] = await ask(call, { ...details, revision: state.value.revision } as Details<C>);
  if (answer) receive(answer);
}

function receive({ findings: found, rules: files, ...rest }: Answers['progress'] & { rules?: Rules }): void {
  batch(() => {
    state.value = rest;
    if (found) findings.value = found;
    if (files) rules.value = files;
  });
  if (rest.behind && !isCatchingUp) catchUp().catch(complain);
}

let isCatchingUp = false;

async function catchUp(): Promise<void> {
  isCatchingUp = true;
  try {
    while (state.value.behind) {
      const news = await ask('progress', { edition: state.value.edition });
      await queue;
      // Only `reload` may take a later revision, since only it brings the rules too.
      if (news.revision > state.value.revision && !(await change('reload', {}))) break;
      if (news.revision === state.value.revision && news.edition >= state.value.edition) receive(news);
    }
  } finally {
    isCatchingUp = false;
  }
}

/** The buttons and keys that decide on a place. */
import type { JSX, TargetedSubmitEvent } from 'preact';
import type { Shortcut } from '../keys.tsx';
import { isAiming } from '../map/aim.ts';
import { VERDICT_WORDS } from '../standing.ts';
import { complain, corpus, selection, shown } from '../store.ts';
import { state } from './connection.ts';
import {
  accept,
  acceptSureOnes,
  exceptMention,
  isAlone,
  move,
  pick,
  rule,
  undo,
  withdrawSelected,
} from './decisions.ts';

const aim = (): void => void (isAiming.value = selection.value.site !== undefined);
const markUnknown = (): void => rule({ verdict: 'unknown' });
const markNoPlace = (): void => rule({ verdict: 'not-a-place' });
const toggleAlone = (): void => void (isAlone.value = !isAlone.value);

export function reviewShortcuts(): Shortcut[] {
  const forMentions = [
    { keys: ['o'], does: 'Decide only this mention', run: toggleAlone },
    { keys: ['e'], does: 'Except this mention from the decision', run: exceptMention },
  ];
  return [
    { keys: ['a'], does: 'Accept', run: accept },
    { keys: [...'123456789'], does: 'Pick a candidate', run: (key) => pick(Number(key) - 1) },
    { keys: ['m'], does: 'Move the point', run: aim },
    {
      keys: ['p'],
      does: 'Type its position',
      run: () => document.querySelector<HTMLElement>('[name=position]')?.focus(),
    },
    { keys: ['u'], does: 'Unknown: a place, but not to be found', run: markUnknown },
    { keys: ['x'], does: 'Not a place', run: markNoPlace },
    ...(corpus.value.job === 'geoparse' ? forMentions : []),
    { keys: ['w'], does: 'Withdraw the decision', run: withdrawSelected },
    { keys: ['A'], does: 'Accept all the sure ones in the list', run: acceptSureOnes },
    { keys: ['z'], does: 'Undo', run: undo },
  ];
}

export function Review(): JSX.Element | null {
  const { site } = shown.value;
  if (!site) return <Siteless />;
  const hasOtherMentions = site.occurrences.length > 1;
  return (
    <div class="review">
      {site.verdict ? (
        <Action label="Withdraw" letter="w" run={withdrawSelected} />
      ) : (
        <button class="primary" disabled={!site.point} onClick={accept}>
          Accept <kbd>a</kbd>
        </button>
      )}
      <Action label={site.point ? 'Move' : 'Place'} letter="m" run={aim} />
      <Action label="Unknown" letter="u" run={markUnknown} />
      <Action label="Not a place" letter="x" run={markNoPlace} />
      {hasOtherMentions && site.verdict && <Action label="Except this mention" letter="e" run={exceptMention} />}
      <form onSubmit={pinAsTyped}>
        <input
          name="position"
          placeholder="Pin at latitude, longitude"
          aria-label="Pin at latitude, longitude"
          autocomplete="off"
        />
      </form>
      {hasOtherMentions && (
        <label>
          <input type="checkbox" checked={isAlone} onChange={toggleAlone} /> only this mention <kbd>o</kbd>
        </label>
      )}
    </div>
  );
}

/** A correction that has nothing on the map: its name is no place, or its words have gone. */
function Siteless(): JSX.Element | null {
  const correction = state.value.corrections.at(shown.value.selection.correction ?? Infinity);
  if (!correction) return null;
  const { name, verdict, orphaned } = correction;
  return (
    <>
      <h2>
        {name} <span class="badge decided">{VERDICT_WORDS[verdict]}</span>
      </h2>
      {orphaned && <p class="reason error">Kept but not applied: {orphaned}</p>}
      <div class="review">
        <Action label="Withdraw" letter="w" run={withdrawSelected} />
      </div>
    </>
  );
}

function Action({ label, letter, run }: { label: string; letter: string; run: () => void }): JSX.Element {
  return (
    <button onClick={run}>
      {label} <kbd>{letter}</kbd>
    </button>
  );
}

/** Decimal degrees, as maps and this page give them: `52.1, -0.5`, `52,1 21,3` or `52.1° N, 0.5° W`. */
const POSITION = /^\s*(-?\d+(?:[.,]\d+)?)°?\s*([NS]?)(?:\s*[,;]\s*|\s+)(-?\d+(?:[.,]\d+)?)°?\s*([EW]?)\s*$/i;

function pinAsTyped(event: TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const field = event.currentTarget.elements.namedItem('position') as HTMLInputElement;
  const [, north, northSide, east, eastSide] = POSITION.exec(field.value) ?? [];
  const degrees = (figure = '?', side = ''): number => Number(figure.replace(',', '.')) * (/[SW]/i.test(side) ? -1 : 1);
  const [lat, lon] = [degrees(north, northSide), degrees(east, eastSide)];
  if (!(Math.abs(lat) <= 90 && Math.abs(lon) <= 180)) {
    return complain('Write latitude and longitude in degrees, as in 52.23, 21.01.');
  }
  move({ lat, lon });
  field.value = '';
  field.blur();
}

import type { JSX } from 'preact';
import { standingOf, STANDINGS } from '../standing.ts';
import { findings, shown, spotlight } from '../store.ts';
import { selectionLabels } from './reasons.ts';

/** For each kind of label, its symbol's class and what that means. */
const MEANINGS = [
  ['selected', 'ring', '90% radius'],
  ['anchor', 'anchor', 'anchor'],
  ['namesake', 'anchor namesake', 'its namesake'],
  ['neighbour', 'stop', 'mentioned with it'],
  ['rival', 'rival', 'candidate'],
  ['gold', 'gold', 'gold'],
];

/** Explains only what is on the map. */
export function Legend(): JSX.Element {
  const { site, evidence, selection } = shown.value;
  if (!site) {
    const { sites, route } = findings.value;
    const standings = new Set(sites.filter(({ point }) => point).map(standingOf));
    return (
      <ul class="legend">
        {STANDINGS.filter((standing) => standings.has(standing)).map((standing) => (
          <li>
            <i class={`dot ${standing}`} /> {standing}
          </li>
        ))}
        {route && (
          <li>
            <i class="stroke route" /> route
          </li>
        )}
        {selection.trip === undefined && sites.some(({ point, gold }) => point && gold) && (
          <li>
            <i class="stroke" /> to gold
          </li>
        )}
      </ul>
    );
  }
  const kinds = new Set(selectionLabels.value.map(({ kind }) => kind));
  return (
    <ul class="legend">
      {evidence?.clues.some(({ factor }) => factor) && (
        <li>
          <i class="ramp" /> {spotlight.value === undefined ? 'probability' : 'one clue'}
        </li>
      )}
      {MEANINGS.filter(([kind]) => kinds.has(kind)).map(([, symbol, meaning]) => (
        <li>
          <i class={`symbol ${symbol}`}>
            <span />
          </i>
          {meaning}
        </li>
      ))}
    </ul>
  );
}

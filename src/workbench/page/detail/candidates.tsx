/** Where else a site might be, numbered as on the map. */
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { km } from '../../../base/figures.ts';
import { distanceKm } from '../../../runtime/spatial/sphere.ts';
import type { Candidate, Site } from '../../model.ts';
import { isChosen } from '../standing.ts';
import { lookAt } from '../map/camera.ts';
import { Powers } from '../powers.ts';

/** The others are folded away. */
const FIRST_FEW = 4;

export function Candidates({ site, candidates }: { site: Site; candidates: readonly Candidate[] }): JSX.Element | null {
  if (candidates.length === 0) return null;
  const fullScore = Math.max(1, ...candidates.map(({ score }) => score));
  const rows = candidates.map((candidate, index) => <Row {...{ site, candidate, index, fullScore }} />);
  return (
    <section>
      <h3>Candidates</h3>
      <ol class="candidates">{rows.slice(0, FIRST_FEW)}</ol>
      {rows.length > FIRST_FEW && (
        <details>
          <summary>{rows.length - FIRST_FEW} more</summary>
          <ol class="candidates">{rows.slice(FIRST_FEW)}</ol>
        </details>
      )}
    </section>
  );
}

interface RowProps {
  readonly site: Site;
  readonly candidate: Candidate;
  readonly index: number;
  readonly fullScore: number;
}

function Row({ site, candidate, index, fullScore }: RowProps): JSX.Element {
  const { pick } = useContext(Powers);
  const { name, score, note } = candidate;
  const [chosen, { point }] = [isChosen(candidate, site), site];
  return (
    <li class={chosen ? 'chosen' : ''}>
      <button class="about" title={note} onClick={() => lookAt(point ? [point, candidate] : [candidate])}>
        <i class="number">{index + 1}</i>
        <b>
          {name} <span>{chosen ? 'chosen' : point && `${km(distanceKm(point, candidate))} away`}</span>
        </b>
        <meter value={score / fullScore} />
        <span class="figure">{score.toFixed(2)}</span>
        <small>{note}</small>
      </button>
      {pick && (
        <button class="aside" aria-label={`Pick ${index + 1}`} onClick={() => pick(index)}>
          Pick
        </button>
      )}
    </li>
  );
}

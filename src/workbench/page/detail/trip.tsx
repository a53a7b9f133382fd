import type { JSX } from 'preact';
import { standingOf } from '../standing.ts';
import { corpus, findings, select, sitesByKey } from '../store.ts';

/** A trip's timetable. */
export function TripSteps({ trip }: { trip: number }): JSX.Element | null {
  const steps = findings.value.trips?.at(trip)?.steps;
  if (!steps) return null;
  const { documents } = corpus.value;
  return (
    <>
      <h2>
        {steps[0].place} → {steps.at(-1)?.place}
      </h2>
      <p class="reason">Hours under way, halts left out.</p>
      <ol class="steps">
        {steps.map(({ place, event, hours, document, start }, index) => {
          const site = sitesByKey.value.get(place);
          const mention = site?.occurrences.findIndex(
            (at) => documents[at.document].id === document && at.start === start,
          );
          return (
            <li>
              {document !== steps[index - 1]?.document && <h3>{document}</h3>}
              <button onClick={() => select({ site: place, mention })}>
                <span class="figure">{hours?.toFixed(1)}</span>
                <i class={`dot ${site ? standingOf(site) : 'unplaced'}`} />
                <b>{place}</b>
                <small>{event}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** Explains the selection. */
import type { ComponentChildren, JSX } from 'preact';
import { degrees, km } from '../../../base/figures.ts';
import type { Value } from '../../../runtime/match/phrase.ts';
import type { Evidence, Site } from '../../model.ts';
import { errorKm, standingOf, VERDICT_WORDS } from '../standing.ts';
import { corpus, shown } from '../store.ts';
import { Candidates } from './candidates.tsx';
import { Clues } from './clues.tsx';
import { Overview } from './overview.tsx';
import { Passage } from './passage.tsx';
import { TripSteps } from './trip.tsx';

export function Detail({ review }: { review?: ComponentChildren }): JSX.Element {
  const { selection, site, evidence, document } = shown.value;
  const { job, documents } = corpus.value;
  if (site && evidence) {
    const candidates = <Candidates candidates={evidence.candidates} site={site} />;
    return (
      <main key={site.key}>
        <Heading site={site} evidence={evidence} />
        {review}
        {job === 'geoparse' && candidates}
        <Passage />
        <Clues />
        {job === 'locate' && candidates}
        <Fields fields={evidence.fields} />
      </main>
    );
  }
  if (document !== undefined) {
    return (
      <main key={document}>
        <h2>{documents[document].headword ?? documents[document].id}</h2>
        <Passage />
      </main>
    );
  }
  if (selection.correction !== undefined) return <main>{review}</main>;
  return <main>{selection.trip === undefined ? <Overview /> : <TripSteps trip={selection.trip} />}</main>;
}

function Heading({ site, evidence }: { site: Site; evidence: Evidence }): JSX.Element {
  const { name, point, how, verdict } = site;
  const error = errorKm(site);
  return (
    <hgroup>
      <h2>
        {name}
        <span class={`badge ${standingOf(site)}`} title="What placed it, and how sure that is">
          {verdict ? VERDICT_WORDS[verdict] : how}
          {point && !verdict && ` · ${standingOf(site)}`}
        </span>
      </h2>
      {point && (
        <p class="position">
          {degrees(point)} <b title="The radius that should hold the place nine times in ten">± {km(point.radiusKm)}</b>
          {error !== undefined && <b class={error > point.radiusKm ? 'error' : ''}>{km(error)} from gold</b>}
        </p>
      )}
      <p class="reason">{evidence.reason}</p>
    </hgroup>
  );
}

function Fields({ fields }: Pick<Evidence, 'fields'>): JSX.Element | null {
  const written = (value: Value): string =>
    Array.isArray(value)
      ? value.map(written).join(', ')
      : typeof value === 'object'
        ? JSON.stringify(value)
        : String(value);
  if (Object.keys(fields).length === 0) return null;
  return (
    <section>
      <h3>Fields</h3>
      <dl class="fields">
        {Object.entries(fields).map(([name, value]) => (
          <>
            <dt>{name}</dt>
            <dd>{written(value)}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}

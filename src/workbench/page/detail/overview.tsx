/** The run as a whole, shown while nothing is selected. */
import type { JSX } from 'preact';
import { count, figure, km, percent } from '../../../base/figures.ts';
import { median } from '../../../base/statistics.ts';
import type { Site } from '../../model.ts';
import { errorKm, standingOf, STANDINGS } from '../standing.ts';
import { corpus, findings, select } from '../store.ts';

const RANKED = 6;

const doubtOf = (site: Site): number | undefined => (standingOf(site) === 'doubtful' ? 1 - site.confidence : undefined);

export function Overview(): JSX.Element {
  const { sites } = findings.value;
  const { versions, job } = corpus.value;
  const tallies = STANDINGS.map((standing) => ({
    standing,
    amount: sites.filter((site) => standingOf(site) === standing).length,
  })).filter(({ amount }) => amount > 0);
  return (
    <>
      <h2>Overview</h2>
      <p class="reason">
        {job === 'parse'
          ? 'Choose a text to see its phrases.'
          : 'Choose a place, in the list or on the map, to see why it is there.'}
      </p>
      {sites.length > 0 && (
        <section>
          <h3>{count(sites.length, 'place')}</h3>
          <div class="shares">
            {tallies.map(({ standing, amount }) => (
              <i class={standing} style={{ flexGrow: amount }} />
            ))}
          </div>
          <dl class="fields">
            {tallies.map(({ standing, amount }) => (
              <>
                <dt>
                  <i class={`dot ${standing}`} /> {standing}
                </dt>
                <dd>{figure(amount)}</dd>
              </>
            ))}
          </dl>
        </section>
      )}
      <Errors sites={sites.filter(({ gold }) => gold)} />
      <Ranking title="Largest errors" measure={errorKm} caption={km} />
      <Ranking title="Most doubtful" measure={doubtOf} caption={(_, { point }) => `± ${km(point?.radiusKm ?? 0)}`} />
      {versions && (
        <section>
          <h3>Versions</h3>
          <p class="reason">{versions}</p>
        </section>
      )}
    </>
  );
}

function Errors({ sites }: { sites: readonly Site[] }): JSX.Element | null {
  const errors = sites.flatMap((site) => errorKm(site) ?? []).sort((a, b) => a - b);
  if (errors.length === 0) return null;
  const inside = sites.filter((site) => (errorKm(site) ?? Infinity) <= (site.point?.radiusKm ?? 0));
  return (
    <section>
      <h3>Against gold</h3>
      <dl class="fields">
        <dt>located</dt>
        <dd>
          {errors.length} of {sites.length}
        </dd>
        <dt>median error</dt>
        <dd>{km(median(errors))}</dd>
        <dt>largest error</dt>
        <dd>{km(errors[errors.length - 1])}</dd>
        <dt>inside the radius</dt>
        <dd>{percent(inside.length / errors.length)}</dd>
      </dl>
    </section>
  );
}

interface RankingProps {
  readonly title: string;
  /** Sites without one are left out. */
  readonly measure: (site: Site) => number | undefined;
  readonly caption: (measure: number, site: Site) => string;
}

function Ranking({ title, measure, caption }: RankingProps): JSX.Element | null {
  const measured = findings.value.sites.map((site) => ({ site, amount: measure(site) ?? -1 }));
  const highest = measured.filter(({ amount }) => amount >= 0).sort((a, b) => b.amount - a.amount);
  if (highest.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ol class="steps ranking">
        {highest.slice(0, RANKED).map(({ site, amount }) => (
          <li>
            <button onClick={() => select({ site: site.key })}>
              <i class={`dot ${standingOf(site)}`} />
              {site.name}
              <span class="figure">{caption(amount, site)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

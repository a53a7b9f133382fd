/** The day on which each document was written. */
import { Fault } from '../../../fault.ts';
import type { IdSettings } from '../settings.ts';

const MS_PER_DAY = 86_400_000;

/** Days since 1970. A document whose id gives no date is the day after the one before it. */
export function daysOf(ids: readonly string[], settings?: IdSettings): number[] {
  const dateOf = settings ? dateReader(settings) : () => undefined;
  let day = 0;
  return ids.map((id) => (day = dateOf(id) ?? day + 1));
}

function dateReader({ pattern, months = {} }: IdSettings): (id: string) => number | undefined {
  const missing = ['year', 'month', 'day'].find((group) => !pattern.includes(`(?<${group}>`));
  if (missing) throw new Fault(`geocoding.ids.pattern needs a group (?<${missing}>…)`, { file: 'pack.yaml' });
  const regexp = new RegExp(pattern, 'u');
  const names = Object.keys(months).sort((a, b) => b.length - a.length);
  return (id) => {
    const { year, month = '', day } = regexp.exec(id)?.groups ?? {};
    const name = names.find((known) => month.toLowerCase().startsWith(known.toLowerCase()));
    const time = Date.UTC(Number(year), (name ? months[name] : Number(month)) - 1, Number(day));
    return Number.isNaN(time) ? undefined : time / MS_PER_DAY;
  };
}

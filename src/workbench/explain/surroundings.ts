/** Chooses what of the gazetteer the base map shows. */
import { distinctBy, groupBy } from '../../base/multimap.ts';
import { rounded } from '../../base/statistics.ts';
import type { Circle, Gazetteer, Place } from '../../gazetteer/index.ts';
import { distanceKm, type Point } from '../../runtime/spatial/sphere.ts';
import type { Site, Surroundings } from '../model.ts';

/** Towns are chosen cell by cell, round every cell of a grid that has a site: many near the sites, few far off. */
const SCALES = [
  { cellDegrees: 8, radiusKm: 1200, minPopulation: 200_000, perCell: 150 },
  { cellDegrees: 1.5, radiusKm: 180, minPopulation: 5_000, perCell: 80 },
  { cellDegrees: 0.2, radiusKm: 28, minPopulation: 0, perCell: 120 },
];
/** These bound the page's size and the time to make it. The cells with the most sites are served first. */
const MOST_TOWNS_PER_SCALE = 12_000;
const MOST_CELLS_PER_SCALE = 400;
const MOST_RIVER_POINTS = 150_000;

export function surroundingsOf(sites: readonly Site[], gazetteer?: Gazetteer): Surroundings {
  if (!gazetteer) return { towns: [], rivers: [] };
  const points = sites.flatMap(({ point }) => point ?? []);
  const towns = SCALES.flatMap(({ cellDegrees, radiusKm, minPopulation, perCell }) => {
    const circles = circlesRound(points, cellDegrees, radiusKm);
    const quota = Math.min(perCell, Math.ceil(MOST_TOWNS_PER_SCALE / circles.length));
    return circles.flatMap((circle) =>
      largest(gazetteer.within(circle, { classes: 'P', minPopulation }), circle, quota),
    );
  });
  const rivers = circlesRound(points, SCALES[0].cellDegrees, SCALES[0].radiusKm).flatMap((circle) =>
    gazetteer.lines(circle),
  );
  const lines = distinctBy(rivers, ({ id }) => id).flatMap(({ lines = [] }) => lines);
  const stride = Math.ceil(lines.reduce((sum, line) => sum + line.length, 0) / MOST_RIVER_POINTS);
  return {
    towns: distinctBy(towns, ({ id }) => id)
      .sort((a, b) => b.population - a.population)
      .map((town) => [town.name, ...pair(town), town.population]),
    rivers: lines.map((line) => line.filter((_, at) => at % stride === 0 || at === line.length - 1).map(pair)),
  };
}

/** One round the first point of each cell. */
function circlesRound(points: readonly Point[], cellDegrees: number, radiusKm: number): Circle[] {
  const cells = groupBy(points, ({ lat, lon }) =>
    [lat, lon].map((degrees) => Math.floor(degrees / cellDegrees)).join(),
  );
  const fullest = [...cells.values()].sort((a, b) => b.length - a.length).slice(0, MOST_CELLS_PER_SCALE);
  return fullest.map(([first]) => ({ ...first, radiusKm }));
}

/** Most villages' populations are unknown; of those, the nearest. */
function largest(towns: readonly Place[], centre: Point, amount: number): Place[] {
  const measured = towns.map((town) => ({ town, km: distanceKm(centre, town) }));
  measured.sort((a, b) => b.town.population - a.town.population || a.km - b.km);
  return measured.slice(0, amount).map(({ town }) => town);
}

function pair({ lat, lon }: Point): [lat: number, lon: number] {
  return [rounded(lat, 4), rounded(lon, 4)];
}

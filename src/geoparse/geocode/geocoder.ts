/** From tagged documents to places on the map. */
import type { Gazetteer } from '../../gazetteer/index.ts';
import type { NameTables } from '../../gazetteer/names/tables.ts';
import { mapCounted, type OnProgress } from '../../gazetteer/progress.ts';
import { Fault } from '../../fault.ts';
import type { TaggedDocument } from './tagged.ts';
import { solve } from './belief/solve.ts';
import { locateStops, type Stop, toponymFinder } from './belief/stops.ts';
import { type Answer, CandidateFinder, type OutsideAnswers } from './candidates.ts';
import { type Corpus, readCorpus, type Toponym } from './corpus.ts';
import type { PlaceDecision } from './decisions.ts';
import type { Construction, Geoparsed, Method } from './geoparsed.ts';
import { RouteLine } from './itinerary/route.ts';
import { findJourneys, type Journey } from './itinerary/trips.ts';
import { atRandom, byPopulation, shortlistsOf } from './published/baselines.ts';
import { ClusterRank, EVEN_WEIGHTS } from './published/cluster-rank.ts';
import { report } from './report.ts';
import type { Resolutions } from './resolution.ts';
import type { GeocodingSettings, RankWeights } from './settings.ts';

export interface GeocodingPack {
  readonly names?: NameTables;
  readonly geocoding?: GeocodingSettings;
}

export interface CandidateOptions {
  /** Constructions to switch off. */
  readonly without?: readonly Construction[];
  readonly decisions?: readonly PlaceDecision[];
  /** Asks outside services for these names. Nothing else uses the network. */
  readonly lookUp?: (names: readonly string[]) => Promise<OutsideAnswers>;
  readonly onProgress?: OnProgress;
}

export interface RankingOptions {
  /** The default is `itinerary`. */
  readonly method?: Method;
  /** For `random`. */
  readonly seed?: number;
  /** For `cluster-rank`, in place of the pack's. */
  readonly weights?: Partial<RankWeights>;
}

/** A corpus with its candidates, its route and its trips, ready to be ranked by any method. */
export class Geocoder {
  readonly corpus: Corpus;
  readonly answers: ReadonlyMap<Toponym, readonly Answer[]>;
  readonly #settings: GeocodingSettings;
  readonly #stops: readonly Stop[];
  readonly #route?: RouteLine;
  readonly #journeys: readonly Journey[];

  static async of(
    tagged: readonly TaggedDocument[],
    pack: GeocodingPack,
    gazetteer: Gazetteer,
    options: CandidateOptions,
  ): Promise<Geocoder> {
    const { geocoding: { ids, spellings } = {} } = pack;
    checkSpellings(pack);
    const corpus = readCorpus(tagged, options.decisions ?? [], ids);
    const finder = new CandidateFinder(gazetteer.names(pack.names), corpus.toponyms, {
      without: options.without,
      spellings,
    });
    if (options.lookUp) await finder.consult(options.lookUp, corpus.toponyms);
    return new Geocoder(corpus, finder, pack, gazetteer, options.onProgress);
  }

  private constructor(
    corpus: Corpus,
    finder: CandidateFinder,
    { names, geocoding = {} }: GeocodingPack,
    gazetteer: Gazetteer,
    onProgress: OnProgress | undefined,
  ) {
    const { route: { stops = [], along } = {}, spellings } = geocoding;
    this.corpus = corpus;
    this.#settings = geocoding;
    const toponymOf = toponymFinder(corpus.toponyms, gazetteer.names(names), spellings?.engnorm);
    this.#stops = locateStops(stops, toponymOf, finder);
    const points = this.#stops.flatMap((stop) => stop.point ?? []);
    this.#route = points.length > 1 ? new RouteLine(points, gazetteer, along) : undefined;
    this.#journeys = findJourneys(corpus.diary, this.#stops);
    this.answers = new Map(
      mapCounted(corpus.toponyms, 'Seeking places', onProgress, (toponym) => [
        toponym,
        finder.answersOf(toponym, this.#route?.region),
      ]),
    );
  }

  geocode(options: RankingOptions = {}): Geoparsed {
    return report(this.corpus, this.resolve(options), this.#stops, this.#journeys, this.#route);
  }

  clusterRank(): ClusterRank {
    const course = this.#route?.course;
    const stopWords = this.#settings.clusterRank?.stopWords ?? [];
    return new ClusterRank(
      this.corpus,
      shortlistsOf(this.answers),
      stopWords,
      course && [course.at(0), course.at(Infinity)],
    );
  }

  resolve({ method = 'itinerary', seed = 0, weights }: RankingOptions): Resolutions {
    const { corpus, answers } = this;
    switch (method) {
      case 'itinerary':
        return solve({
          corpus,
          answers,
          stops: this.#stops,
          route: this.#route,
          journeys: this.#journeys,
          kinds: new Map(Object.entries(this.#settings.kinds ?? {})),
        });
      case 'cluster-rank':
        return this.clusterRank().resolve({ ...EVEN_WEIGHTS, ...this.#settings.clusterRank?.weights, ...weights });
      case 'population':
        return byPopulation(shortlistsOf(answers));
      case 'random':
        return atRandom(shortlistsOf(answers), seed);
    }
  }
}

function checkSpellings({ names, geocoding }: GeocodingPack): void {
  const known = names?.spellings?.map((spelling) => spelling.name) ?? [];
  const unknown = Object.values(geocoding?.spellings ?? {}).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Fault(`geocoding.spellings has "${unknown}", which is not in names.spellings`, { file: 'pack.yaml' });
  }
}

/** How the places that a text mentions are put on the map: the `geocoding` section of `pack.yaml`. */
export interface GeocodingSettings {
  readonly route?: RouteSettings;
  /** How documents' ids give their order and date. Without it, each document is the day after the one before. */
  readonly ids?: IdSettings;
  /** For the constructions that use them: the names of spellings in the pack's `names` section. */
  readonly spellings?: { readonly translated?: string; readonly engnorm?: string };
  /** Each kind that the rules give a toponym, with the GeoNames feature classes that fit it (`river: H`). */
  readonly kinds?: Readonly<Record<string, string>>;
  readonly clusterRank?: ClusterRankSettings;
}

/** The way that the writer travels, there and back. */
export interface RouteSettings {
  /**
   * Its main stops in order, as the text spells them. On a river, list them downstream.
   * @minItems 2
   */
  readonly stops: readonly (string | RenamedStop)[];
  /** The rivers or roads that it follows, by name. The default is the gazetteer's lines that pass two stops. */
  readonly along?: readonly string[];
}

/** A stop that gazetteers know by another name. */
export interface RenamedStop {
  readonly name: string;
  readonly today: string;
}

export interface IdSettings {
  /**
   * A regular expression with the named groups `year`, `month` and `day`.
   * @format regex
   */
  readonly pattern: string;
  /** Months as the ids spell them, with their numbers. A month is known by the longest of these that it begins with. */
  readonly months?: Readonly<Record<string, number>>;
}

/** Settings of `--method cluster-rank`. */
export interface ClusterRankSettings {
  /** Words left out of context vectors. */
  readonly stopWords?: readonly string[];
  /** `rulec evaluate --fit` prints the weights that suit a gold file. */
  readonly weights?: Partial<RankWeights>;
}

export interface RankWeights {
  /** Ratcliff-Obershelp similarity of the names. */
  readonly text: number;
  /** The same, of their double metaphones. */
  readonly phonetic: number;
  readonly population: number;
  /** Nearness to the other places in its cluster. */
  readonly cluster: number;
  /** Nearness to the great circle through the route's ends. */
  readonly crossTrack: number;
}

/** How an entry's clues become a position: the `locate` section of `pack.yaml`. */
export interface LocateSettings {
  /** Where the corpus's places lie. The default is the whole world. */
  readonly region?: Region;
  /** Historical units, by the names that `within` clues give them. Others are looked for in the gazetteer. */
  readonly units?: readonly Unit[];
  /** What each `level` of a `within` clue says. Any other is taken to name an area, or a town up to 30 km off. */
  readonly levels?: Readonly<Record<string, Nearness>>;
  /** The same for each `kind` of anchor that `near`, `along`, `between` and `offset` clues give, and for an entry's own `kind`. */
  readonly kinds?: Readonly<Record<string, Nearness>>;
  /**
   * The median distance that `near`, or a heading alone, implies. The default is 5.
   * @exclusiveMinimum 0
   */
  readonly nearKm?: number;
  readonly distances?: Distances;
  /**
   * The median error of printed coordinates. The default is 4.
   * @exclusiveMinimum 0
   */
  readonly coordinatesKm?: number;
  /**
   * Each meridian that longitudes may count from, in degrees east of Greenwich (`ferro: -17.6667`). All are tried for
   * coordinates that name none. The default is Greenwich alone.
   */
  readonly meridians?: Readonly<Record<string, number>>;
  /** Which of its facts each field takes. The default is `first`. */
  readonly fields?: Readonly<Record<string, FieldPolicy>>;
}

/** `latest` prefers an undated fact, and else the one with the latest year. `sum` adds up the facts of that date. */
export type FieldPolicy = 'first' | 'all' | 'sum' | 'latest';

/** In degrees. */
export interface Region {
  readonly south: number;
  readonly west: number;
  readonly north: number;
  readonly east: number;
}

export interface Unit {
  /** Several units may share one. */
  readonly name: string;
  readonly level: string;
  /** The name of the unit that holds it. */
  readonly parent?: string;
  /** Its chief town, as a gazetteer names it. */
  readonly seat: string;
  /**
   * With `lon`, where the seat is. Without them it is the largest town of that name in the region.
   * @minimum -90
   * @maximum 90
   */
  readonly lat?: number;
  /**
   * @minimum -180
   * @maximum 180
   */
  readonly lon?: number;
  /**
   * The radius of its area. By default that follows from the units that it holds, or from how far its neighbours are.
   * @exclusiveMinimum 0
   */
  readonly radiusKm?: number;
  /**
   * How often it is meant, against other units of its name. The default is 1.
   * @exclusiveMinimum 0
   */
  readonly weight?: number;
}

export interface Nearness {
  /**
   * The median distance from such an anchor to the place.
   * @exclusiveMinimum 0
   */
  readonly km?: number;
  /**
   * Or this share of the radius of the entry's district, if that is more: large districts have large parishes.
   * @minimum 0
   */
  readonly share?: number;
  /** The GeoNames feature classes that the anchor may have. The default is `P`, settlements. */
  readonly classes?: string;
  /** An entry of this kind is a town: the larger a namesake the likelier, and a lone large one needs no clue. */
  readonly town?: boolean;
  /** Such an anchor says nothing of the position. */
  readonly ignore?: boolean;
}

/** How far stated distances and headings can be trusted. */
export interface Distances {
  /**
   * A straight line's length over the stated distance, at 20 km. The default, 0.9, is for distances by road.
   * @exclusiveMinimum 0
   */
  readonly straightness?: number;
  /**
   * How fast that ratio falls as ways get longer: it goes with the distance to minus this power. The default is 0.
   * @minimum 0
   * @maximum 0.5
   */
  readonly winding?: number;
  /**
   * The standard deviation of the ratio. The default is 0.13.
   * @exclusiveMinimum 0
   */
  readonly sd?: number;
  /**
   * The standard deviation of a heading in degrees, besides the width of its sector. The default is 18.
   * @exclusiveMinimum 0
   */
  readonly headingSd?: number;
}

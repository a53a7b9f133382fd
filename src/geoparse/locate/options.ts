/** The choices that `locate` offers. The command line loads this at every start, so it imports nothing. */

export const METHODS = ['posterior', 'paper'] as const;
/** The paper's two settings: a weighted average of the anchors, or its four kernels on a grid. */
export const PAPER_SETTINGS = ['gaussians', 'kernels'] as const;
/** The rows of its Table 1: 1, 1 / (1 + ln(1 + d)), 1 / (1 + d²), 1 / (1 + d³), exp(−d²), and the nearest namesake alone. */
export const FALLOFFS = ['none', 'log', 'square', 'cube', 'gaussian', 'min'] as const;

export type PaperSetting = (typeof PAPER_SETTINGS)[number];
export type Falloff = (typeof FALLOFFS)[number];

export interface LocateOptions {
  /** The default is `posterior`; `paper` is Jaśkiewicz (2013) as published. */
  readonly method?: (typeof METHODS)[number];
  /** Of the method `paper`. The default is `kernels`. */
  readonly setting?: PaperSetting;
  /** Of the method `paper`. The default is `gaussian`. */
  readonly falloff?: Falloff;
  /** Locates each entry by its clues alone, as if no gazetteer had its own names. */
  readonly hideNames?: boolean;
  /** Gives each clue its `factor`, from which a map can draw it. */
  readonly kernels?: boolean;
}

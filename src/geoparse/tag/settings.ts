/** How the names in running text are found and grouped: the `tagging` section of `pack.yaml`. */
export interface TaggingSettings {
  /** Names that are places wherever the rules do not block them. */
  readonly accept?: readonly string[];
  /** Names that are never places. */
  readonly reject?: readonly string[];
  /** Names with one key under any of these spellings, of the pack's `names` section, are one place. */
  readonly spellings?: readonly string[];
}

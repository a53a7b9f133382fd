import type { JSX } from 'preact';

interface Props {
  readonly noun: string;
  readonly index: number;
  readonly total: number;
  readonly onStep: (index: number) => void;
}

/** Goes round from the last to the first. */
export function Stepper({ noun, index, total, onStep }: Props): JSX.Element | null {
  if (total < 2) return null;
  return (
    <p class="stepper">
      <button aria-label={`Previous ${noun}`} onClick={() => onStep((index + total - 1) % total)}>
        ‹
      </button>
      {noun} {index + 1} of {total}
      <button aria-label={`Next ${noun}`} onClick={() => onStep((index + 1) % total)}>
        ›
      </button>
    </p>
  );
}

/** What the shared views can do besides showing. A report has none of these; the workbench has all. */
import { createContext } from 'preact';
import type { Point } from '../../runtime/spatial/sphere.ts';

interface Powers {
  readonly pick?: (candidate: number) => void;
  readonly move?: (to: Point) => void;
  readonly openRules?: (file: string, line: number) => void;
}

export const Powers = createContext<Powers>({});

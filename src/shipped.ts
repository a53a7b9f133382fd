import { fileURLToPath } from 'node:url';

/** The absolute path of a file of this package, such as `rules/geo.rules`. The same from `src/` and from `dist/`. */
export function shipped(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** Whether this runs from `dist/`, and not from the sources. */
export const IS_BUILT = import.meta.url.endsWith('.js');

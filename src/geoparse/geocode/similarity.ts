/** Ratcliff and Obershelp's gestalt similarity, from 0 to 1: twice the letters in common, over all the letters. */
export function similarity(a: string, b: string): number {
  return a === b ? 1 : (2 * lettersInCommon(a, b)) / (a.length + b.length);
}

/** Those of the longest common substring, and so on to its left and to its right. */
function lettersInCommon(a: string, b: string): number {
  let [length, inA, inB] = [0, 0, 0];
  for (let i = 0; i < a.length - length; i++) {
    for (let j = 0; j < b.length - length; j++) {
      let run = 0;
      while (i + run < a.length && a[i + run] === b[j + run]) run++;
      if (run > length) [length, inA, inB] = [run, i, j];
    }
  }
  if (length === 0) return 0;
  const left = lettersInCommon(a.slice(0, inA), b.slice(0, inB));
  return left + length + lettersInCommon(a.slice(inA + length), b.slice(inB + length));
}

// How well what a program printed fits what a problem expects. A wrong solution still prints the
// problem's headings, as many numbers as it should, and numbers of about the right size.

export const FIT = {
  right: 1,
  /** The right shape and about the right size. */
  near: 0.6,
  /** The right answer, after other text or under other headings. */
  buried: 0.55,
  /** About the right size, under other headings. */
  nearlyBuried: 0.3,
  /** The right shape alone, which most programs have for any input that asks for one number. */
  shaped: 0.1,
  /** It was still working. That is no fit, but says more than a crash. */
  slow: 0.01,
  none: 0,
} as const;

const HEADING = /(?:case[ \t]*#?|#)[ \t]*\d+[ \t]*:?/gi;
const NUMBER = /-?\d+/g;
const NEAR_FACTOR = 3;

function numbersIn(output: string): number[] {
  return output.replace(HEADING, ' ').match(NUMBER)?.map(Number) ?? [];
}

/** All but the digits and the spaces. */
function wordsIn(output: string): string {
  return output.replace(/[-\d\s]/g, '').toLowerCase();
}

function sizeOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + Math.abs(number), 0);
}

/** `isRepeated`: it printed the same for another input, so being near shows no understanding of this one. */
export function fitOf(output: string, expected: string, isRepeated: boolean): number {
  const [own, right] = [numbersIn(output), numbersIn(expected)];
  const endsRight = own.slice(-right.length).join() === right.join();
  if (own.length !== right.length) return endsRight ? FIT.buried : FIT.none;
  const hasHeadings = wordsIn(output) === wordsIn(expected);
  if (endsRight) return hasHeadings ? FIT.right : FIT.buried;
  const ratio = sizeOf(own) / sizeOf(right);
  const isNear = !isRepeated && ratio <= NEAR_FACTOR && ratio >= 1 / NEAR_FACTOR;
  if (isNear) return hasHeadings ? FIT.near : FIT.nearlyBuried;
  return hasHeadings ? FIT.shaped : FIT.none;
}

// It follows the program, and is hoisted above it. The judge writes a number in place of the capitals.
/* global MOST_STEPS */

// eslint-disable-next-line no-unused-vars -- The program calls it.
function __judgeStep() {
  __judgeStep.taken = (__judgeStep.taken | 0) + 1;
  if (__judgeStep.taken > MOST_STEPS) throw new Error('out of steps');
}

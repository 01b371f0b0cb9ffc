// The hint that comes before a fix. It is true of every change that has its code, and does not give the change away.

import { t } from '../../core/translate';
import type { Reason } from '../reasons';

const HINTS: Record<Reason['code'], (word: string) => string> = {
  boundary: (word) => t('Work out what `{0}` should give when its two sides are equal.', word),
  condition: (word) => t('`{0}` is not the test that is needed here. When should it hold?', word),
  'extra-test': (word) => t('One of the parts of `{0}` does harm.', word),
  'needless-test': (word) => t('`{0}` holds back something that must always happen.', word),
  'missing-test': (word) => t('`{0}` lets through a case that it should not.', word),
  unguarded: (word) => t('`{0}` also runs when it should not.', word),
  'assigns-or-compares': (word) => t('Assigning and comparing are mixed up in `{0}`.', word),
  operator: (word) => t('`{0}` works out something other than what is needed. Try it by hand.', word),
  'false-friend': (word) => t('`{0}` does not mean in this language what it seems to.', word),
  precedence: (word) => t('The operators of `{0}` are not worked out in the order that is needed.', word),
  step: (word) => t('Follow what `{0}` does to its variable, and when.', word),
  sign: (word) => t('Which way should `{0}` point here? Check its sign.', word),
  value: (word) => t('`{0}` is not the value that is needed here.', word),
  'one-out': (word) => t('`{0}` is one out. Try the first case and the last by hand.', word),
  wraps: (word) => t('A gear’s teeth go round. Follow `{0}` at the first tooth and at the last.', word),
  points: (word) => t('The gears are worth 1, 2, 4 and 8 points. What does `{0}` add for each?', word),
  variable: (word) =>
    t('`{0}` is not the variable that is needed here. What does it hold at this point?', word),
  cell: (word) => t('`{0}` is not the item that is needed here. Follow its indices by hand.', word),
  'whole-list': (word) => t('`{0}` is a whole list, and never equals a number.', word),
  function: (word) => t('`{0}` does not do what is needed here.', word),
  'not-called': (word) => t('`{0}` names a function, and does not run it.', word),
  order: (word) => t('Something in `{0}` is in the wrong order.', word),
  range: () => t('Write down what this goes through, and in which order. Where should it start and end?'),
  jump: (word) => t('After `{0}` the program goes on at the wrong place.', word),
  'goes-on': () => t('The program carries on here, when it should leave the rest undone.'),
  'only-once': () => t('This happens at most once, and once is not always enough.'),
  repeats: () => t('This can happen several times, and once is all that is wanted.'),
  'both-branches': () => t('This is tested even when the branch above has been taken.'),
  'one-branch': () => t('This is never tested when the branch above has been taken.'),
  'empty-body': () => t('A lone `;` is a whole statement, so what follows it is not the body.'),
  'extra-statement': (word) => t('`{0}` does harm here. What would happen without it?', word),
  'too-early': (word) => t('`{0}` runs too early. What has to happen before it?', word),
  'too-late': (word) => t('`{0}` runs too late. What depends on it?', word),
  nesting: (word) => t('When should `{0}` run, and how often? Look at the block that it is in.', word),
  'only-at-end': (word) =>
    t('This is done only when `{0}`, and a branch of the search can end before that.', word),
  'missing-step': () => t('A step is missing here. Follow this part by hand.'),
  'not-undone': (word) =>
    t('What was done to `{0}` is still there when the program goes on from here.', word),
  'not-reset': (word) => t('`{0}` still holds what was left in it before.', word),
  'not-updated': (word) => t('`{0}` should change here, and does not.', word),
  'left-over': (word) => t('`{0}` may still hold something when the loop ends.', word),
  'not-passed-on': () => t('The turn stops here, though it may have further to go.'),
  'shared-variable': (word) =>
    t('All calls share one `{0}`, so one call overwrites what another still needs.', word),
  shadows: (word) => t('This `{0}` is a new variable, which hides the outer one of that name.', word),
  'no-first-value': (word) => t('`{0}` starts with whatever was in memory.', word),
  'no-return': () => t('A function that returns nothing must be `void`. Any other must end with a `return`.'),
  'lost-result': (word) => t('`{0}` gives a result, and nothing keeps it.', word),
  'overwrites-best': (word) => t('`{0}` takes each new value, even one that is smaller.', word),
  'shallow-copy': (word) => t('`{0}` copies only the outer array. The rows are still shared.', word),
  'no-copy': (word) => t('`{0}` is not copied here: a change under one name shows under the other.', word),
  'only-a-copy': (word) => t('`{0}` is a copy, so changes to it are lost.', word),
  'shared-rows': (word) => t('`{0}` repeats one and the same row.', word),
  identity: (word) =>
    t('`{0}` asks whether two things are the very same, which equal values need not be.', word),
  'max-of-rows': (word) => t('`{0}` compares whole rows, and not their tiles.', word),
  'sorts-as-text': () => t('`sort()` orders numbers as text, so 16 comes before 8.'),
  'text-or-number': (word) =>
    t('Text and numbers are mixed up at `{0}`: the character 1 is not the number 1.', word),
  'line-end': (word) => t('`{0}` may still have blanks or a line end on it.', word),
  'not-a-list': (word) => t('`{0}` gives no list, and can be gone through only once.', word),
  overflow: (word) => t('`{0}` cannot hold every value that is put in it.', word),
  'too-small': (word) => t('`{0}` has too little room for the indices that are used.', word),
  'debug-print': () =>
    t('This prints something that is not the answer, and the judge reads all of the output.'),
  layout: () => t('Compare the blanks and line ends that this prints with the expected output.'),
};

/** The program's own words stand between backticks. */
export function describeReason({ code, words }: Reason): string {
  return HINTS[code](words[0]);
}

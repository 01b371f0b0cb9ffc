// Where a wrong program goes wrong. Every board and train in here was seen in a run of the program.

import * as v from 'valibot';
import type { PuzzleKind } from '../core/puzzle';
import { REASON } from './reasons';
import { BOARD, COUNT, DIRECTION, GEAR, TURN, list } from './schemas';

/** A program's own board may hold anything, such as a tile that has overflowed. */
export const OWN_BOARD = list(list(v.number()));
const TRAIN = list(GEAR);

const EVIDENCE = v.variant('kind', [
  v.object({
    kind: v.literal('wrong-move'),
    before: BOARD,
    own: OWN_BOARD,
    right: BOARD,
    direction: DIRECTION,
    /** If not, `direction` is only that of the nearest right board. */
    isDirectionSure: v.boolean(),
    /** The program holds its boards rotated or mirrored, and `own` has been turned to match. */
    isTurned: v.boolean(),
    /** Some cells of `own` were missing or no number, and are 0 here. */
    hasHoles: v.boolean(),
    /** The right moves from the counterexample to `before`. Missing if it was seen on another input. */
    path: v.optional(list(DIRECTION)),
  }),
  /** One row, from the left, or for a vertical move one column, from the top. */
  v.object({
    kind: v.literal('wrong-row'),
    direction: DIRECTION,
    before: list(v.number()),
    own: list(v.number()),
    right: list(v.number()),
    /** Where the counterexample shows the fault: right moves lead to `before`, and the next makes `own`. */
    inPlay: v.optional(
      v.object({ path: list(DIRECTION), direction: DIRECTION, before: BOARD, own: OWN_BOARD }),
    ),
  }),
  /** Its longest lines have `own` moves, where `right` are allowed. */
  v.object({ kind: v.literal('wrong-depth'), own: COUNT, right: COUNT }),
  v.object({ kind: v.literal('untried-directions'), directions: list(DIRECTION) }),
  /** It goes no further from `own`, which can make `reachable` in the moves that are left. */
  v.object({ kind: v.literal('eager-cut'), own: BOARD, movesLeft: COUNT, reachable: COUNT }),
  /** A branch should have started from `right`, and started from `own` if that was seen. `after` came of it. */
  v.object({ kind: v.literal('damaged-start'), right: BOARD, own: v.optional(OWN_BOARD), after: OWN_BOARD }),
  /** It makes the boards of the winning line up to `step`, from 0, and never the next. */
  v.object({ kind: v.literal('lost-line'), step: COUNT }),
  /** It makes a board by right moves that takes more of them than are allowed. */
  v.object({ kind: v.literal('too-deep'), own: BOARD }),
  /** It makes a board or a train with the right answer, and prints something else. */
  v.object({ kind: v.literal('misscored-board'), own: BOARD, reached: COUNT, printed: v.string() }),
  v.object({ kind: v.literal('misscored-train'), own: TRAIN, reached: COUNT, printed: v.string() }),
  v.object({ kind: v.literal('misread-board'), own: OWN_BOARD, right: BOARD }),
  v.object({ kind: v.literal('misread-train'), own: TRAIN, right: TRAIN }),
  v.object({
    kind: v.literal('wrong-turn'),
    /** From 1. */
    step: COUNT,
    turn: TURN,
    before: TRAIN,
    own: TRAIN,
    right: TRAIN,
    /** The program's train at each step of the counterexample, from step 0, as far as it was seen. */
    states: list(TRAIN),
  }),
  // What the answers alone show, in any language.
  /** The score differs by exactly the points of these gears, from 0. */
  v.object({ kind: v.literal('gears-differ'), gears: list(COUNT) }),
  /** The same board, rotated or mirrored, gets the right answer. */
  v.object({ kind: v.literal('one-sided'), passing: BOARD }),
]);
export type Evidence = Readonly<v.InferOutput<typeof EVIDENCE>>;

const SUSPECT = v.object({
  /** From 1. */
  line: COUNT,
  reason: v.variant('code', [
    /** The fix that passes the whole suite changes it. */
    v.object({ code: v.literal('repairs') }),
    /** Only in stored reports: a change to it mends `mended` of `failed` tests and breaks none. */
    v.object({ code: v.literal('mends-some'), mended: COUNT, failed: COUNT }),
    /** The wrong moves or turns ran it more often than the right ones. */
    v.object({ code: v.literal('runs-when-wrong') }),
    /** The crash was here. `message` is the runtime's or a sanitizer's. */
    v.object({ code: v.literal('crashes'), message: v.string() }),
    /** The line that crashed was called from here. */
    v.object({ code: v.literal('calls-crash') }),
    v.object({ code: v.literal('recurses-endlessly') }),
    /** `message` is the compiler's. */
    v.object({ code: v.literal('warned'), message: v.string() }),
  ]),
});
export type Suspect = Readonly<v.InferOutput<typeof SUSPECT>>;

/** Code, such as `popen`, whose effects cannot be kept in the scratch folder. It has no line if it is in another file. */
const ESCAPE = v.object({ text: v.string(), line: v.optional(COUNT) });
export type Escape = Readonly<v.InferOutput<typeof ESCAPE>>;

export const PARTS = ['input', 'rules', 'search', 'score'] as const;
export type Part = (typeof PARTS)[number];

/** Every id but the three that name a part is one of the rules. */
const CHECK_ID = v.picklist([
  ...(['input', 'search', 'score'] as const),
  ...(['up', 'down', 'left', 'right'] as const),
  ...(['clockwise', 'counter-clockwise', 'spread-left', 'spread-right'] as const),
]);
export type CheckId = v.InferOutput<typeof CHECK_ID>;

/** In the order in which to show them. */
export const CHECK_IDS: Readonly<Record<PuzzleKind, readonly CheckId[]>> = {
  tiles: ['input', 'up', 'down', 'left', 'right', 'search', 'score'],
  push: ['input', 'up', 'down', 'left', 'right', 'score'],
  gears: ['input', 'clockwise', 'counter-clockwise', 'spread-left', 'spread-right', 'score'],
};

/** `right` needs a run that showed it, as `wrong` does. */
export const CHECK = v.object({ id: CHECK_ID, state: v.picklist(['right', 'wrong', 'unsettled']) });
export type Check = Readonly<v.InferOutput<typeof CHECK>>;

/** From 1, and `to` is included. */
const LINES = v.object({ from: COUNT, to: COUNT });

/** The shortest stretch of lines that is known to hold a fault. */
const PLACE = v.object({
  ...LINES.entries,
  /** What those lines do. Missing if they are known only from the fix. */
  role: v.optional(
    v.picklist([
      ...(['reads', 'moves', 'turns', 'spreads', 'scores', 'prints', 'prints-debug'] as const),
      ...(['keeps-board', 'tries-moves', 'ends-search', 'cuts'] as const),
    ]),
  ),
  /** Copies of it for other directions, which have the same fault. */
  siblings: list(LINES),
});
export type Place = Readonly<v.InferOutput<typeof PLACE>>;

const FAULT = v.object({
  /** Missing if the example does not show which. */
  part: v.optional(v.picklist(PARTS)),
  /** Those that it makes wrong. Empty for a fault of the rules whose direction cannot be told. */
  checks: list(CHECK_ID),
  /** The smallest that was found. */
  example: v.optional(EVIDENCE),
  /** The input on which the example was seen, if that is not the counterexample. */
  input: v.optional(v.string()),
  place: v.optional(PLACE),
});
export type Fault = Readonly<v.InferOutput<typeof FAULT>>;

export const WHERE = v.object({
  /** In the order in which to show them. */
  checks: v.optional(list(CHECK)),
  /** The likeliest first. */
  faults: v.optional(list(FAULT)),
  /** At most three, the likeliest first. With none and no fault, the search found nothing. */
  suspects: list(SUSPECT),
  /** The search for a line and a fix has not ended. It stays so after a cancel or a reload. */
  isUnfinished: v.optional(v.boolean()),
  /** With one, no changed copy was run. */
  escape: v.optional(ESCAPE),
});
export type Where = Readonly<v.InferOutput<typeof WHERE>>;

/** Line `line`, which is `was`, becomes `text`. That may be several lines, or empty for none. */
const CHANGE = v.object({ line: COUNT, was: v.string(), text: v.string(), reason: v.optional(REASON) });
export type Change = Readonly<v.InferOutput<typeof CHANGE>>;

export const FIX = v.object({
  changes: list(CHANGE),
  /** The checks that it makes right, if other faults remain. Missing if it passes the whole suite. */
  mendsOnly: v.optional(list(CHECK_ID)),
});
export type Fix = Readonly<v.InferOutput<typeof FIX>>;

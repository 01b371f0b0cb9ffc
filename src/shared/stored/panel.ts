// What VS Code keeps of the panel across a reload. It holds the input itself, so the replay comes
// back even if its file is gone. A change to this shape needs a new version and a migration.

import * as v from 'valibot';
import { isMoveLimit } from '../../core/limits';
import { BOOKMARK, taskKey } from '../bookmark';
import { ENDED_STAGE } from '../card';
import { COUNT, DIRECTION, PROBLEM_ID, list } from '../schemas';
import { PANEL_2 } from './panel-2';

export const SAVED_VERSION = 3;

const CASE_1 = v.object({
  /** Missing for an input that is in no file, such as a counterexample. */
  uri: v.optional(v.string()),
  name: v.string(),
  /** The line on which the case starts, from 0. */
  line: COUNT,
  input: v.string(),
  problem: PROBLEM_ID,
  limit: v.optional(v.custom<number>(isMoveLimit)),
});

const PANEL_1 = v.object({ version: v.literal(1), case: CASE_1, step: COUNT, speed: v.number() });

const CASE = v.object({
  ...CASE_1.entries,
  /** For a case that its file no longer holds: how many cases stand above its slot. */
  goneAt: v.optional(COUNT),
  /** In a counterexample of several cases, which the verdict holds whole: the one on show. */
  inBatch: v.optional(COUNT),
  selection: v.optional(v.object({ start: COUNT, end: COUNT })),
  /** The text that `line`, `goneAt` and `selection` count in. */
  fileText: v.optional(v.string()),
  chosen: v.optional(PROBLEM_ID),
  /** What a cancelled search had proved. */
  stopped: v.optional(
    v.object({
      answer: COUNT,
      moves: list(DIRECTION),
      bestByMoves: list(COUNT),
      boardsVisited: v.number(),
      memoryBytes: COUNT,
    }),
  ),
});

const ATTEMPT = v.object({
  uri: v.string(),
  fingerprint: v.string(),
  /** The text that the card's lines count in. */
  text: v.optional(v.string()),
  problem: PROBLEM_ID,
  named: v.optional(PROBLEM_ID),
  round: COUNT,
  stage: ENDED_STAGE,
});

const SESSION = v.object({
  case: v.optional(CASE),
  judging: v.optional(ATTEMPT),
  run: v.optional(ATTEMPT),
  trace: v.optional(v.object({ input: v.string(), text: v.string() })),
});

const PANEL = v.object({
  version: v.literal(SAVED_VERSION),
  ...SESSION.entries,
  bookmark: v.optional(BOOKMARK),
  /** The user's own moves in other replays, the latest first. */
  otherBookmarks: v.optional(list(BOOKMARK)),
  speed: v.number(),
});

export type SavedCase = v.InferOutput<typeof CASE>;
export type SavedAttempt = v.InferOutput<typeof ATTEMPT>;
/** The extension's part. The webview adds its place in the replay, and the speed. */
export type SavedSession = v.InferOutput<typeof SESSION>;
export type SavedPanel = v.InferOutput<typeof PANEL>;

function fromVersion1({ case: shown, step, speed }: v.InferOutput<typeof PANEL_1>): SavedPanel {
  // Version 1 held a board, or an input in no file, to the problem that was on show.
  const chosen = shown.limit !== undefined || shown.uri === undefined ? shown.problem : undefined;
  return {
    version: SAVED_VERSION,
    case: { ...shown, chosen },
    bookmark: { key: taskKey(shown), step },
    speed,
  };
}

/** A covered webview is told nothing, so the extension keeps its own part meanwhile, in this shape. */
export function coveredPanelOf(session: SavedSession): SavedPanel {
  return { version: SAVED_VERSION, ...session, speed: 1 };
}

/** What the webview stored, with what became of the session after it was covered. */
export function withCovered(stored: unknown, covered: unknown): SavedPanel | undefined {
  const [own, later] = [stored, covered].map(readSavedPanel);
  return later ? { ...later, bookmark: own?.bookmark } : own;
}

/** Nothing if it is damaged or of a later version. */
export function readSavedPanel(stored: unknown): SavedPanel | undefined {
  const read = v.safeParse(
    v.union([PANEL, v.pipe(PANEL_2, PANEL), v.pipe(PANEL_1, v.transform(fromVersion1))]),
    stored,
  );
  return read.success ? read.output : undefined;
}

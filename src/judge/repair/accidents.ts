// A changed test that always holds, or never does, is a roundabout way to delete something.

import { Recorder } from '../building/recorder';
import type { Judging } from '../checking/judging';
import { type Node, is, isCondition, sibling } from '../source/node';
import { Source } from '../source/source';
import { holds } from '../source/text';
import { Clock } from './clock';
import type { Draft } from './draft';
import type { Test } from '../checking/inputs';

const MOST_TESTS = 60;
const SECONDS = 1;
const MOST_MS = 4000;

/** What runs when the test of an `if` holds. */
function branchOf(test: Node): Node | undefined {
  const header = test.parent?.rule === 'Condition' ? test.parent : test;
  return isCondition(test) && is(header.parent, 'if') ? sibling(header, 1) : undefined;
}

/** `judging` is of the draft's text. Nothing is known of a program that cannot be recorded. */
export async function hasAccident(judging: Judging, draft: Draft, known: readonly Test[]): Promise<boolean> {
  const { builder, runner, suite } = judging;
  const { program, kit } = runner;
  const { language } = program.toolchain;
  const { newLines } = draft;
  const testsIn = (source: Source): Node[] =>
    source.nodes.filter((node) => branchOf(node) && newLines.includes(source.lineOf(node.from)));
  if (!language || testsIn(new Source(draft.text, language.syntax)).length === 0) return false;
  const recorder = await Recorder.build(builder, program, { detail: 'lines' });
  if (!recorder) return false;

  const { sites, source } = recorder;
  const watched = testsIn(source).flatMap((test) => {
    const branch = branchOf(test) ?? test;
    const taken = sites.findIndex(({ node }, site) => site > 0 && holds(branch, node));
    const asked = sites.findIndex(
      ({ kind, line, node }) => kind === 'test' && line === source.lineOf(test.from) && holds(node, test),
    );
    if (taken < 0 || asked < 0) return [];
    // The test of a loop is passed at each turn, so it does not count how often the branch is taken.
    const isLoop = sites[taken].kind === 'test' && !is(sites[taken].node, 'if');
    return { taken, asked, holds: false, fails: isLoop };
  });
  const tests = [...known, ...suite.untimed.slice(0, MOST_TESTS)];
  const clock = new Clock(judging);
  const isSettled = (): boolean => watched.every((each) => each.holds && each.fails);
  await runner.findFirst(tests, Infinity, async (test) => {
    const { record } = await recorder.run(kit.problem.write(test), {
      steps: SECONDS * recorder.stepsPerSecond,
    });
    for (const each of watched) {
      const [taken, asked] = [record.counts[each.taken], record.counts[each.asked]];
      each.holds ||= taken > 0;
      each.fails ||= taken < asked;
    }
    return isSettled() || clock.now > MOST_MS;
  });
  return !isSettled();
}

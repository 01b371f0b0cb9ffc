import assert from 'node:assert/strict';
import { bookmarkOf, withBookmark } from '../../src/webview/bookmarks';
import { advance } from '../../src/webview/cursor';

const after = (...actions) =>
  actions.reduce((cursor, action) => advance(cursor, action, 3), {
    step: 0,
    motion: 'jump',
    serial: 0,
    isPlaying: false,
  });
const go = (step) => ({ type: 'go', step });
const play = (moves) => ({ type: 'try', own: { kind: 'tiles', steps: [...moves] } });
const [toggle, tick, undo, back] = ['toggle-play', 'tick', 'undo', 'return'].map((type) => ({ type }));
const place = ({ step, detour }) => [step, detour?.from, detour?.steps.join('')];

describe('the cursor', () => {
  it('stays within the replay', () =>
    assert.deepEqual([after(go(9)).step, after({ type: 'step', by: -1 }).step], [3, 0]));

  it('animates single steps only', () => {
    assert.deepEqual(
      [after(go(1)), after(go(2)), after(go(2), go(1))].map(({ motion }) => motion),
      ['forward', 'jump', 'back'],
    );
  });

  it('plays to the end, starts over from there, and pauses when moved by hand', () => {
    const runs = [after(toggle), after(toggle, tick, tick), after(go(3), toggle), after(toggle, go(2))];
    assert.deepEqual(
      runs.map(({ step, isPlaying }) => [step, isPlaying]),
      [
        [1, true],
        [3, false],
        [0, true],
        [2, false],
      ],
    );
  });

  it('stops at a turn’s comparison, and goes on with that very turn', () => {
    const compare = { type: 'toggle-compare' };
    const from = (step, ...actions) => {
      const cursor = after(go(step), compare, ...actions);
      return `${cursor.step} ${cursor.motion}${cursor.isPlaying ? ' playing' : ''}`;
    };
    const [next, previous] = [1, -1].map((by) => ({ type: 'step', by }));
    assert.deepEqual(
      [
        from(0),
        from(2),
        from(2, compare),
        from(2, next),
        from(2, previous),
        from(2, toggle),
        from(3, toggle),
      ],
      ['0 jump', '2 compare', '2 turn', '2 turn', '1 jump', '2 turn playing', '3 turn'],
    );
  });

  it('keeps own moves in a replay that is left, until they are undone', () => {
    const own = { key: 'a', step: 1, detour: { kind: 'tiles', from: 0, steps: ['L'] } };
    const [a, b, c] = ['a', 'b', 'c'].map((key) => ({ key, step: 2 }));
    const left = [own, b, c].reduce(withBookmark, {});
    assert.deepEqual(
      ['a', 'b', 'c'].map((key) => bookmarkOf(left, key)),
      [own, undefined, c],
    );
    assert.equal(bookmarkOf([own, a, b].reduce(withBookmark, left), 'a'), undefined);
  });

  it('replaces what came after it with own moves', () => {
    assert.deepEqual(place(after(go(1), play('L'), play('U'))), [3, 1, 'LU']);
    assert.deepEqual(place(after(go(1), play('LUD'), play('R'))), [3, 1, 'LR']);
    assert.deepEqual(place(after(go(2), play('L'), go(0), play('R'))), [1, 0, 'R']);
  });

  it('undoes one move, or returns to where it left the solution', () => {
    assert.deepEqual(place(after(go(1), play('LU'), undo)), [2, 1, 'L']);
    assert.deepEqual(place(after(go(1), play('L'), undo)), [1, undefined, undefined]);
    assert.deepEqual(place(after(go(1), play('LU'), go(3), back)), [1, undefined, undefined]);
  });
});

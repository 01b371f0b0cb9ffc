// The board and the train are drawn with shortcuts for speed. These hold them to the plain picture.
import assert from 'node:assert/strict';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { BOARD, longTrain } from '../support/samples.mjs';
import { THEMES, example } from './editor.mjs';
import { sharedEditor } from './shared-editor.mjs';

/** Of 255. Text is smoothed differently while it slides; a missing ring or label differs by more. */
const COLOUR_TOLERANCE = 8;

/** The largest board whose tiles are laid out, not stamped: a corner of the largest example. */
function middlingBoard() {
  const rows = example('2048-largest.txt').split('\n').slice(1, 13);
  return `12\n${rows.map((row) => row.split(' ').slice(0, 12).join(' ')).join('\n')}\n`;
}

describe('drawing, in a 460 px pane', () => {
  let editor;
  before(async () => {
    editor = await sharedEditor({
      'board.txt': BOARD,
      'middling.txt': middlingBoard(),
      'large.txt': example('2048-largest.txt'),
      'slide.in': '4\n2 0 2 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n',
      'three-gears.txt': longTrain(3, 3),
      'train.txt': longTrain(1000, 1000),
    });
  });
  beforeEach(() => editor.startWith('slide.in'));

  /** Presses a control, and holds the slide that it starts at a share of its time. */
  const holdSlide = (control, share) =>
    control.evaluate(async (button, at) => {
      button.click();
      await Promise.resolve();
      const animations = document.querySelector('.slide').getAnimations({ subtree: true });
      for (const animation of animations) {
        animation.pause();
        animation.currentTime = at * animation.effect.getTiming().duration;
      }
    }, share);

  /** The mean red, green and blue of each cell on screen. */
  async function cellColours() {
    const size = await editor.panel.locator('.stage tr').count();
    const png = await editor.page.screenshot({ clip: await editor.panel.getByRole('grid').boundingBox() });
    return editor.page.evaluate(
      async ([bytes, cells]) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const side = Math.round(image.width / cells);
        return Array.from({ length: cells * cells }, (_, cell) => {
          const { data } = context.getImageData(
            (cell % cells) * side,
            Math.floor(cell / cells) * side,
            side,
            side,
          );
          const sums = [0, 0, 0, 0];
          data.forEach((level, index) => (sums[index % 4] += level));
          return sums.slice(0, 3).map((sum) => sum / side ** 2);
        });
      },
      [[...png], size],
    );
  }

  const differingCells = (a, b) =>
    a.flatMap((colour, cell) =>
      colour.some((level, channel) => Math.abs(level - b[cell][channel]) > COLOUR_TOLERANCE) ? [cell] : [],
    );

  it('slides each tile along its own path, and marks the merge', async () => {
    await editor.tab('Try').click();
    await holdSlide(editor.panel.locator('.pad-L'), 0);
    const paths = await editor.panel.locator('.stage .board').evaluate((board) => {
      const cell = parseFloat(board.style.getPropertyValue('--cell'));
      return [...board.querySelectorAll('.layer path')].flatMap((path) =>
        [0, 1, 2, 3]
          .filter((column) => path.isPointInFill(new DOMPoint((column + 0.5) * cell, cell / 2)))
          .map((column) => ({
            column,
            travel: new DOMMatrix(path.parentElement.style.transform).e / cell,
            label: document.getElementById(path.getAttribute('fill').match(/#(.*)\)/)[1]).textContent,
          })),
      );
    });
    assert.deepEqual(
      paths.sort((a, b) => a.column - b.column),
      [
        { column: 0, travel: 0, label: '2' },
        { column: 2, travel: -2, label: '2' },
        { column: 3, travel: -2, label: '4' },
      ],
    );
    assert.deepEqual(
      await editor.panel
        .locator('.stage td.merged')
        .evaluateAll((cells) => cells.map((cell) => cell.cellIndex)),
      [0],
    );
  });

  for (const theme of Object.keys(THEMES)) {
    it(`starts a slide, and ends one backwards, on the picture of the input: ${theme}`, async () => {
      await editor.useTheme(theme);
      for (const file of ['board.txt', 'middling.txt', 'large.txt']) {
        await editor.solve(file);
        const input = await cellColours();
        await holdSlide(editor.button('Next'), 0);
        assert.deepEqual(differingCells(await cellColours(), input), []);
        await holdSlide(editor.button('Previous'), 0);
        assert.notDeepEqual(differingCells(await cellColours(), input), []);
        await editor.button('Next').click();
        await holdSlide(editor.button('Previous'), 0.999);
        assert.deepEqual(differingCells(await cellColours(), input), []);
      }
    });
  }

  it('keeps the tiles and their marks when the system forces its colours', async () => {
    await editor.useTheme('lightContrast');
    await editor.solve('board.txt');
    await editor.button('Next').click();
    await editor.still();
    const unforced = await cellColours();
    await editor.page.emulateMedia({ forcedColors: 'active' });
    try {
      await settlesOn(
        () => editor.panel.locator('body').evaluate(() => matchMedia('(forced-colors: active)').matches),
        true,
      );
      assert.deepEqual(differingCells(await cellColours(), unforced), []);
    } finally {
      await editor.page.emulateMedia({ forcedColors: 'none' });
    }
  });

  it('stamps under each cell of a large board what its name says, at every step', async () => {
    const agrees = async () => {
      const cells = await editor.drawnCells();
      const said = ({ label, title, isFollowed, isFolded }) =>
        [title || label || 'empty', isFollowed && 'highlighted', isFolded && 'just merged']
          .filter(Boolean)
          .join(', ');
      assert.deepEqual(
        cells.map(said),
        cells.map(({ name }) => name),
      );
      for (const { label, title } of cells) if (title) assert.equal(label, `${title / 1024}K`);
      return cells;
    };
    await editor.solve('board.txt');
    await editor.solve('large.txt');
    const rows = example('2048-largest.txt').trim().split('\n').slice(1);
    assert.deepEqual(
      await editor.board(),
      rows.map((row) => row.split(' ').map(Number)),
    );
    const last = Number(await editor.panel.getByRole('slider').getAttribute('max'));
    for (let step = 1; step <= last; step++) {
      await editor.button('Next').click();
      assert.ok((await agrees()).some(({ isFolded }) => isFolded));
    }
    await editor.button('First').click();
    await editor.panel.getByRole('gridcell').nth(21).click();
    assert.deepEqual(
      (await agrees()).flatMap(({ isFollowed }, cell) => (isFollowed ? [cell] : [])),
      [21],
    );
    await editor.page.keyboard.press('KeyS');
    await settlesOn(() => editor.step(), 1);
    await agrees();
  });

  for (const file of ['middling.txt', 'large.txt']) {
    it(`leaves nothing of an earlier step, zoom or focus in a cell: ${file}`, async () => {
      const cells = () =>
        editor.panel
          .getByRole('gridcell')
          .evaluateAll((all) =>
            all.map((cell) => [cell.className, cell.textContent, cell.title, cell.ariaLabel]),
          );
      await editor.solve('board.txt');
      await editor.solve(file);
      const fresh = await cells();
      await editor.button('Zoom in').click();
      for (const step of ['1', '2', '5']) await editor.panel.getByRole('slider').fill(step);
      assert.notDeepEqual(await cells(), fresh);
      await editor.button('Zoom out').click();
      await editor.button('First').click();
      await editor.panel.getByRole('gridcell').first().focus();
      await editor.page.keyboard.press('ArrowDown');
      await editor.panel.locator('tr:nth-child(2) > td[tabindex="0"]').waitFor();
      await settlesOn(cells, fresh);
    });
  }

  it('plays every turn from its start, though the gears in view are reused', async () => {
    /** Presses a control, and gives each wheel's angle in degrees as its step begins. */
    const startingAngles = (name) =>
      editor.button(name).evaluate(async (button) => {
        button.click();
        await Promise.resolve();
        return [...document.querySelectorAll('.wheel')].map((wheel) => {
          const { a, b } = new DOMMatrix(getComputedStyle(wheel).transform);
          return Math.round((Math.atan2(b, a) * 180) / Math.PI);
        });
      });
    await editor.solve('three-gears.txt');
    assert.deepEqual(await startingAngles('Next'), [45, -45, 45]);
    await editor.still();
    assert.deepEqual(await startingAngles('Next'), [45, -45, 45]);
    assert.deepEqual(await startingAngles('Next'), [-45, 45, -45]);
    await editor.still();
    assert.deepEqual(await startingAngles('Previous'), [45, -45, 45]);
    assert.deepEqual(await startingAngles('First'), [0, 0, 0]);
  });

  it('draws what the user scrolls to in a long train and its steps, and follows the next jump', async () => {
    const [train, steps] = ['.train', '.steps'].map((selector) => editor.panel.locator(selector));
    const isInside = async (locator, frame) => {
      const [inner, outer] = [await locator.boundingBox(), await frame.boundingBox()];
      assert.ok(inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width);
      assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height);
    };
    await editor.solve('train.txt');
    for (const step of ['300', '700']) {
      await train.evaluate((scroller) => (scroller.scrollLeft = 49_900));
      await steps.evaluate((scroller) => (scroller.scrollTop = 28 * 895));
      await eventually(() => isInside(train.getByText('501', { exact: true }), train));
      await eventually(() => isInside(steps.locator('[aria-posinset="901"] .index'), steps));

      await editor.panel.getByRole('slider').fill(step);
      await eventually(() => isInside(train.locator('.driver .hub'), train));
      await eventually(() => isInside(steps.locator('.current .index'), steps));
    }
  });
});

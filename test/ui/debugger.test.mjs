import { reads } from './editor.mjs';
import { sharedEditor } from './shared-editor.mjs';

const SOLUTION = `# 12100
def largest(board):
    best, seen = 0, set()
    for row in board:
        best = max(best, *row)
        seen.add(best)
    return row[best]

n = int(input())
print(largest([list(map(int, input().split())) for _ in range(n)]))
"""
2
2 4
8 0
"""
`;

describe('the editor’s debugger', () => {
  it('opens from a lens on a crash, shows values in three places, steps back, and ends with an edit', async () => {
    const editor = await sharedEditor({ 'crash.py': SOLUTION });
    const { page } = editor;
    await editor.openFile('crash.py');
    await editor.lenses.filter({ hasText: 'Step through my code' }).click();
    await reads(page.locator('.exception-widget'), /The program crashed here\. IndexError/);
    await reads(page.locator('.debug-variables'), /best\W+8/);
    await reads(page.locator('.debug-call-stack'), /largest.*7:1.*\(top level\).*10:1/s);
    await page.locator('.debug-toolbar').getByLabel('Step Back').click();
    const code = page.locator('.editor-instance .view-lines').first();
    await reads(code, /seen = set \[4\]/);
    await code.getByText('board', { exact: true }).first().hover();
    await reads(page.locator('.debug-hover-widget'), /\[\[2, 4\], \[8, 0\]\]/);
    await code.getByText('# 12100').click();
    await page.keyboard.type(' ');
    await reads(editor.notifications, /crash\.py has changed, so the debugging has ended/);
    await page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
    await editor.command('Explorer: Focus on Folders View');
  });
});

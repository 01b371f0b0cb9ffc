import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { withProgram } from './builder';

/** Gives `use` a folder of the user's, and checks that it is left as it was. */
export async function withUsersFolder(use) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'home-'));
  fs.writeFileSync(path.join(home, 'kept'), 'mine');
  try {
    await use(home.replaceAll('\\', '/'));
    assert.deepEqual(fs.readdirSync(home), ['kept']);
    assert.equal(fs.readFileSync(path.join(home, 'kept'), 'utf8'), 'mine');
  } finally {
    fs.rmSync(home, { recursive: true });
  }
}

export function itKeepsUsersFiles() {
  for (const file of fs.readdirSync('test/solutions/files'))
    it(`keeps ${file} from the user’s files, and takes its answer from the right one`, () =>
      withUsersFolder((home) => {
        const text = fs.readFileSync(`test/solutions/files/${file}`, 'utf8').replaceAll('HOME', home);
        return withProgram({ path: file, text }, async (program) => {
          assert.equal(program.escape, undefined);
          for (const run of ['run', 'runQuickly']) {
            const { stdout, stderr, ending } = await program[run]('', 20_000);
            assert.deepEqual([stdout.trim(), stderr, ending], ['64', '', undefined]);
          }
        });
      }));
}

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { withScratch } from '../../src/judge/running/scratch';
import { withPath, withProgram } from '../support/builder';

const MS = 30_000;

/** The PATH starts with a shim for JDK 21's javac, and a `java` that is no use. */
function withJdk21(submission, use) {
  return withScratch((shims) => {
    const scripts = { javac: `exec "${join(process.env.TOOLCHAIN_JDK21, 'javac')}" "$@"`, java: 'exit 9' };
    for (const [name, script] of Object.entries(scripts))
      writeFileSync(join(shims, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return withPath(
      (path) => shims + delimiter + path,
      () => withProgram(submission, use),
    );
  });
}

async function assertPrints(program, input, expected) {
  for (let run = 0; run < 4; run++) {
    const { stdout, stderr } = await program.runQuickly(input, MS);
    assert.equal(stdout, expected, stderr);
  }
  assert.ok(program.isResident);
}

describe('Java with JDK 21', () => {
  it('runs an instance main among newer syntax, with the java beside the real javac', () =>
    withJdk21(
      { path: 'a.java', text: readFileSync('test/solutions/java/Modern.java', 'utf8') },
      async (program) => {
        assert.match(program.toolchain.tool.name, /^JDK 21\b/);
        await assertPrints(program, '3', '넓이 9');
        assert.deepEqual(
          program.habits.map(({ code, line }) => [code, line]),
          [['reads-a-file', 21]],
        );
      },
    ));

  it('runs an implicit class', () => {
    const text =
      'import java.util.*;\nint runs;\nvoid main() { System.out.print(new Scanner(System.in).nextInt() + runs++); }';
    return withJdk21({ path: '12100 풀이.java', text }, (program) => assertPrints(program, '3', '3'));
  });

  it('keeps Korean in a compile error', () =>
    assert.rejects(
      withJdk21({ path: 'a.java', text: 'class A { int n = 없음; }' }, assert.fail),
      /variable 없음/,
    ));
});

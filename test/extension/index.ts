// What VS Code calls for `--extensionTestsPath`. scripts/editor/run-suite.mjs demands the result file.
import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

export async function run() {
  const { files, options } = JSON.parse(process.env.SUITE_TESTS);
  const mocha = new Mocha({ timeout: 180_000, color: false, failZero: true, ...options });
  for (const file of files) mocha.addFile(file);
  let runner;
  const failures = await new Promise((resolve) => (runner = mocha.run(resolve)));
  writeFileSync(process.env.RESULT_FILE, JSON.stringify(runner.stats));
  if (failures) throw new Error(`${failures} failed`);
}

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import Mocha from 'mocha';

/** What VS Code calls for `--extensionTestsPath`. The runner demands the result file. */
export async function runSuite(folder, files) {
  const mocha = new Mocha({ timeout: 180_000, color: false, failZero: true });
  for (const file of files) mocha.addFile(path.join(folder, file));
  let runner;
  const failures = await new Promise((resolve) => (runner = mocha.run(resolve)));
  writeFileSync(process.env.RESULT_FILE, JSON.stringify(runner.stats));
  if (failures) throw new Error(`${failures} failed`);
}

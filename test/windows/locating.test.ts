import assert from 'node:assert/strict';
import { judge } from '../../src/judge/judge';
import { locateCases } from '../solutions/locate/cases.mjs';
import { signal } from './support';

describe('the faulty line, on Windows', () => {
  // Gears programs, whose runs are short: starting a process under Wine is slow enough.
  const all = [...locateCases(false), ...locateCases(true)].filter(
    ({ problem, oneLine, stage }) => problem > 14000 && oneLine && stage.join() === 'rules',
  );
  for (const ending of ['.py', '.c', '.cpp', '.java', '.js']) {
    it(`is found, with its stage, in a ${ending} file`, async function () {
      this.timeout(400_000);
      const { file, problem, text, lines } = all.find((each) => each.file.endsWith(ending));
      const { where } = await judge({ path: file, problem, text }, { signal, onEvent() {} });
      assert.equal(where.stage, 'rules');
      assert.ok(
        where.suspects.some(({ line }) => lines.includes(line)),
        JSON.stringify(where.suspects),
      );
    });
  }
});

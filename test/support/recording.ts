import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Builder } from '../../src/judge/building/builder';
import { Recorder } from '../../src/judge/building/recorder';
import { traceOf } from '../../src/judge/instrument/trace';

export const solution = (path) => ({
  path: path.split('/').at(-1),
  text: fs.readFileSync(`test/solutions/${path}`, 'utf8'),
});

/** `use` gets the recorder, the program as it is, and checks that the first build worked. */
export function withRecorder(submission, plan, use) {
  return Builder.open(submission, 512, new AbortController().signal, async (builder) => {
    const program = await builder.build(builder.toolchains[0]);
    assert.ok(program.toolchain, program.text);
    const complaints = [];
    const attempt = async (toolchain, copy) => {
      const built = await builder.attempt(toolchain, copy);
      if (!built.toolchain && !plan.edits) complaints.push((await builder.build(toolchain, copy)).text);
      return built;
    };
    const recorder = await Recorder.build({ submission, attempt }, program, plan);
    assert.deepEqual(complaints, []);
    return use(recorder, program);
  });
}

/** The trace of a program, which must print, end and have habits as it does without probes. */
export function watch(submission, { input = '', bytes = 1e6, detail = 'points' } = {}) {
  return withRecorder(submission, { detail }, async (recorder, program) => {
    const plain = await program.run(input, 20_000);
    const run = await recorder.run(input, { steps: 1e6, window: { side: 3, bytes } });
    assert.deepEqual([run.stdout, run.stderr, run.ending], [plain.stdout, plain.stderr, undefined]);
    assert.equal(recorder.program.habits.length, program.habits.length);
    return traceOf(run.record);
  });
}

export const valuesAt = ({ points }, kind, name) =>
  Object.fromEntries(points.findLast((point) => point.kind === kind && point.call.name === name).values);

/** Replaces `was`, in the first `host` of the text. */
export function editOf(text, host, was, next, kind) {
  const from = text.indexOf(host);
  assert.ok(from >= 0, host);
  const start = from + host.indexOf(was);
  return {
    from: start,
    to: start + was.length,
    text: next,
    line: 0,
    cost: 1,
    host: { kind, from, to: from + host.length },
  };
}

/** Every language must keep the same record of test/solutions/record. */
export function itRecordsAlike() {
  for (const file of fs.readdirSync('test/solutions/record').filter((name) => /^sum/i.test(name))) {
    const submission = solution(`record/${file}`);
    const { text } = submission;
    const edits = [
      editOf(text, /found \+= cells\[i\];?/.exec(text)[0], '+=', '-=', 'statement'),
      editOf(text, 'total(row)', 'total(row)', '2 * total(row)', 'expression'),
    ];
    it(`follows every order in ${file}`, () =>
      withRecorder(submission, { detail: 'variables', edits }, async (recorder) => {
        const run = (window, more = {}) =>
          recorder.run('', { steps: 1000, window: window && { side: 3, bytes: 1e5, ...window }, ...more });
        const passes = ({ record }) => {
          const all = [];
          record.replay({ passed: (site, values) => all.push({ site, values }), left() {} });
          return all;
        };
        const linesOf = (sites) => sites.map(({ line }) => line).filter((line) => line < 18);

        const whole = await run({ shows: () => true, showsScalars: true, notesPrints: true });
        const steps = passes(whole);
        const statements = steps.filter(
          ({ site }) => site.kind === 'statement' && site.routine && ![7, 12].includes(site.line),
        );
        assert.deepEqual(linesOf(statements.map(({ site }) => site)), [13, 14, 6, 8, 8, 9, 16]);
        const { site: adding, values } = statements[4];
        assert.deepEqual(
          ['cells', 'found', 'i'].map((name) => values.get(name)),
          [[1, 2], 1, 1],
        );
        assert.equal(steps.find(({ site }) => site.kind === 'exit').values.get('return'), 3);
        const site = recorder.sites.indexOf(adding);
        assert.deepEqual(
          [whole.record.counts[site], whole.record.steps, whole.record.isWhole],
          [2, steps.length, true],
        );
        assert.deepEqual(
          whole.prints.map((print) => `${print.site.line} ${print.text.trim()}`),
          ['13 debug', '16 3'],
        );

        const { tally } = (await run(undefined, { tallied: site })).record;
        assert.deepEqual([tally.length, tally[0], tally.filter(Boolean)], [64, 0, [2]]);

        const from = steps.indexOf(statements[4]) + 1;
        const part = await run({ from, to: from + 1 });
        assert.deepEqual(
          passes(part).map((pass) => pass.site),
          steps.slice(from - 1, from + 1).map((pass) => pass.site),
        );
        assert.deepEqual([linesOf(part.record.openingStack), part.record.isWhole], [[14, 8], false]);

        const overwriting = (item) => ({
          shows: (each) => each === adding,
          overwrites: [{ site, pass: 2, name: 'cells', items: [undefined, item] }],
        });
        assert.match((await run(overwriting(40))).stdout, /^41\s*$/m);
        const { record } = await run(overwriting(6));
        assert.deepEqual([record.ending, linesOf(record.stack), record.steps], ['steps', [15], 1001]);

        const printed = async (on) =>
          Number((await run(undefined, { edits: on })).stdout.trim().split('\n')[1]);
        assert.deepEqual([await printed([edits[0]]), await printed(edits), await printed([])], [-3, -6, 3]);
      }));
  }
}

import assert from 'node:assert/strict';
import { useCli } from '../support/cli';

const RUBY = JSON.stringify({ ruby: { extensions: ['.rb'], run: ['no-such-ruby', '{source}'] } });

describe('the file of --languages', () => {
  const { cli, file } = useCli();

  function complaintWith(text) {
    const { status, stderr } = cli(['judge', '--languages', file('a.json', text), file('14891.rb', '')]);
    assert.equal(status, 2);
    return stderr;
  }

  it('may be a settings.json, with a byte order mark, comments and a last comma', () => {
    const text = `\uFEFF{\r\n// 루비\r\n"editor.tabSize": 2,\r\n"slideAndSpin.judge.languages": ${RUBY},\r\n}`;
    assert.match(complaintWith(text), /^14891\.rb: Could not run no-such-ruby\./);
  });

  for (const [text, message] of [
    ['', ':1:1: this is not valid JSON'],
    ['{\n"cpp": {', ':2:9: this is not valid JSON'],
    ['[]', ':1:1: “slideAndSpin.judge.languages” must be an object'],
    ['{"editor.tabSize": 2}', ': these settings do not hold slideAndSpin.judge.languages'],
    ['{"cpp": null}', ':1:9: “cpp” must be an object'],
    ['{"cpp": {\n  "compile": "g++ -O2"}}', ':2:3: “compile” must be a list of words'],
    ['{"cpp": {"run": []}}', ':1:10: “run” must be a list of words'],
    ['{"cpp": {"timeFactor": -1}}', ':1:10: “timeFactor” must be a number'],
    ['{"cpp": {"extensions": ["cc"]}}', ':1:10: “extensions” must be a list of endings'],
    ['{"cpp": {"comple": []}}', ':1:10: “comple” is not one of extensions, compile'],
    ['{"c++": {"compile": ["g++"]}}', ':1:9: “c++” is not one of c, cpp'],
  ])
    it(`is refused at the fault in ${JSON.stringify(text)}`, () => {
      const start = `slide-and-spin: a.json${message}`;
      assert.equal(complaintWith(text).slice(0, start.length), start);
    });
});

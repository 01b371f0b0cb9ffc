// Right programs in the styles that students write, and each with the bugs of bugs.json planted.
// The programs are model-written and the bugs model-labelled. A bug has:
//
//   edits     lines of the right program, each with its replacement, or null to leave it out
//   stage     every stage that would be a true statement
//   lines     the faulty lines of the wrong program; for a missing statement, those on both its sides
//   oneLine   whether it is one line written wrongly, as opposed to a missing one or several
//
// The bugs marked `heldOut` are for measuring. Nothing is to be tuned to them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

const read = (file) => fs.readFileSync(`test/solutions/locate/${file}`, 'utf8');

function planted(lines, edits) {
  const edited = [...lines];
  for (const { line, was, text } of edits) {
    assert.equal(lines[line - 1], was);
    edited[line - 1] = text;
  }
  return edited.filter((text) => text !== null);
}

function casesOf({ source, problem, crlf, bugs }) {
  const { name, ext } = path.parse(source);
  const right = read(source).split(/\r?\n/);
  const caseOf = (title, verdict, lines) => ({
    name: `${ext.slice(1)}-${name}-${title}`,
    file: ext === '.java' ? 'Main.java' : `a${ext}`,
    problem,
    verdict,
    text: lines.join(crlf ? '\r\n' : '\n'),
  });
  return [
    caseOf('right', 'accepted', right),
    ...bugs.map(({ name: title, edits, ...labels }) => ({
      ...caseOf(title, 'wrong-answer', planted(right, edits)),
      ...labels,
    })),
  ];
}

export function locateCases(heldOut) {
  return JSON.parse(read('bugs.json'))
    .filter((program) => program.heldOut === heldOut)
    .flatMap(casesOf);
}

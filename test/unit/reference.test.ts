import assert from 'node:assert/strict';
import fs from 'node:fs';
import { helpText } from '../../src/cli/help';
import { OBSTACLE, REPORT } from '../../src/shared/report';

const codesOf = (variant) => variant.options.flatMap(({ entries: { code } }) => code.options ?? code.literal);

describe('the reference', () => {
  const page = fs.readFileSync('docs/reference.md', 'utf8');
  const { commands, configuration } = JSON.parse(fs.readFileSync('package.json', 'utf8')).contributes;

  for (const [kind, names] of Object.entries({
    command: commands.map(({ command }) => command.replace('slideAndSpin.', '')),
    setting: Object.keys(configuration.properties),
    example: fs.readdirSync('media/examples'),
    flag: helpText().match(/--[a-z-]+/g),
    'code of advice': codesOf(REPORT.entries.advice.item),
    obstacle: codesOf(OBSTACLE),
  }))
    it(`has every ${kind}`, () =>
      assert.deepEqual(
        names.filter((name) => !page.includes(`\`${name}\``) && !page.includes(`\`${name} `)),
        [],
      ));
});

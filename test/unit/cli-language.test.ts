import assert from 'node:assert/strict';
import { systemLocale } from '../../src/cli/locale';
import { clip, widthOf } from '../../src/cli/width';
import { useCli } from '../support/cli';
import { FOUR_GEARS } from '../support/samples.mjs';

const HANGUL = /[가-힣]/;
const KOREAN = { locale: { LANG: 'ko_KR.UTF-8' } };

describe('the command line’s language', () => {
  const { cli } = useCli();

  for (const [variables, language] of [
    [{ LANG: 'ko_KR.UTF-8' }, 'ko'],
    [{ LANG: 'ko' }, 'ko'],
    [{ LANG: 'kok_IN' }, 'en'],
    [{ LANG: 'fr_FR.UTF-8' }, 'en'],
    [{ LANG: 'en_US.UTF-8', LC_MESSAGES: 'ko_KR' }, 'ko'],
    [{ LC_MESSAGES: 'ko_KR', LC_ALL: 'en_US' }, 'en'],
    [{ LANG: 'ko_KR.UTF-8', LC_ALL: '' }, 'ko'],
    [{ LANG: 'en_US.UTF-8', LANGUAGE: 'fr:ko:en' }, 'ko'],
    [{ LANG: 'C.UTF-8', LANGUAGE: 'ko' }, 'en'],
  ])
    it(`is ${language} for ${JSON.stringify(variables)}`, () =>
      assert.equal(systemLocale(variables), language));

  it('follows the system unless --lang chooses, even in a complaint about the flags', () => {
    assert.match(cli('solve --fast', '', KOREAN).stderr, HANGUL);
    assert.match(cli('solve --fast --lang ko').stderr, HANGUL);
    assert.match(cli('solve --fast --lang en', '', KOREAN).stderr, /unknown option "--fast"/);
  });

  it('changes a warning, but not its place nor the JSON', () => {
    const [english, korean] = [{}, KOREAN].map((options) =>
      cli('solve --json', `${FOUR_GEARS}=> 1`, options),
    );
    assert.equal(korean.stdout, english.stdout);
    assert.match(english.stderr, /^<stdin>:11:4: warning: /);
    assert.match(korean.stderr, /^<stdin>:11:4: 경고: [^a-z]+$/);
  });

  it('counts two columns for a Korean letter, composed or not', () => {
    assert.deepEqual(['민수.c', '민수.c'.normalize('NFD')].map(widthOf), [6, 6]);
    assert.deepEqual(
      [clip('채점 중', 7), clip('채점 중', 6), clip('채점 중', 4)],
      ['채점 중', '채점 …', '채…'],
    );
  });
});

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TILES_PROBLEMS } from '../core/problems/registry';
import { type Solved, problemsFitting } from '../core/task';
import { t } from '../core/translate';
import { moveCount, siteName } from '../shared/wording/names';
import { send } from './host';

function MoveLimits({ limit }: { limit: number }): JSX.Element {
  return (
    <div class="segments switch" role="group" aria-label={t('Problem')}>
      {TILES_PROBLEMS.map((problem) => (
        <button
          aria-pressed={limit === problem.moves}
          title={t('Problem {0}: at most {1}', problem.id, moveCount(problem.moves))}
          onClick={() => send({ type: 'set-problem', problem: problem.id })}
        >
          {problem.shortTitle()}
        </button>
      ))}
    </div>
  );
}

/** Closed, the list takes no more room than a judge and a number. Open, it has the titles too. */
export function ProblemSwitch({ solved }: { solved: Solved }): JSX.Element | null {
  const problems = useMemo(() => problemsFitting(solved), [solved]);
  if (solved.kind === 'tiles') return <MoveLimits limit={solved.limit} />;
  if (problems.length < 2) return null;
  return (
    <select
      class="switch"
      aria-label={t('Problem')}
      title={t('Problem')}
      value={problems.findIndex(({ id }) => id === solved.problem)}
      onChange={({ currentTarget }) =>
        send({ type: 'set-problem', problem: problems[Number(currentTarget.value)].id })
      }
    >
      {problems.map((problem, index) => (
        <optgroup label={problem.title()}>
          <option value={index}>{siteName(problem.id)}</option>
        </optgroup>
      ))}
    </select>
  );
}

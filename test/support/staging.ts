import { judge } from '../../src/judge/jobs/judge';

/** The report as it stands when the search for a fix begins, which is then cancelled. */
export async function judgeUntilRepair({ file, problem, text }) {
  const job = new AbortController();
  let latest;
  const onEvent = ({ phase, report }) => {
    latest = report ?? latest;
    if (phase === 'repairing') job.abort();
  };
  return judge({ path: file, problem, text }, { signal: job.signal, onEvent }).catch((error) => {
    if (!job.signal.aborted) throw error;
    return latest;
  });
}

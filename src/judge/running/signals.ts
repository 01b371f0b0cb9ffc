const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;

/**
 * Turns each request to stop into an abort, so that the job ends its programs and removes its folder
 * first. SIGBREAK is Windows' Ctrl+Break; a signal that a system lacks simply never comes.
 */
export function abortOnSignals(controller: AbortController): void {
  for (const signal of STOP_SIGNALS) process.on(signal, () => controller.abort());
}

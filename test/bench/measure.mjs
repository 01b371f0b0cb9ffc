export function timed(job) {
  const started = performance.now();
  const value = job();
  return { value, ms: performance.now() - started };
}

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
export const medianOf = (runs, measure) => median(Array.from({ length: runs }, measure));
export const rounded = (value, digits = 1) => Number(value.toFixed(digits));
export const megabytes = (bytes) => rounded(bytes / 2 ** 20);

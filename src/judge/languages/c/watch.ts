import type { Copy } from '../language';

export const watchedC = (source: string): Copy => ({ source });
export const watchedCpp = watchedC;

import type { Copy } from '../language';

export const watched = (source: string): Copy => ({ source });

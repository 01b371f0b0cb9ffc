import type { Edit } from './edit';

export function editsFor(languageId: string, source: string): Promise<Edit[]> {
  return Promise.resolve(languageId && source ? [] : []);
}

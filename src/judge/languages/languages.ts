import type { LanguageId } from './catalogue';
import type { Language } from './language';

/** Each is loaded when it is first needed, with its parser. */
export const LOAD_LANGUAGE: Record<LanguageId, () => Promise<Language>> = {
  c: async () => (await import('./c/language')).C,
  cpp: async () => (await import('./c/language')).CPP,
  java: async () => (await import('./java/language')).JAVA,
  python: async () => (await import('./python/language')).PYTHON,
  javascript: async () => (await import('./javascript/language')).JAVASCRIPT,
};

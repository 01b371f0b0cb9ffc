import type { Registration } from './catalogue';
import type { Language } from './language';

/** The bundler takes in every folder's, with its parser, so this is kept apart from the catalogue. */
export async function loadLanguage({ id, folder }: Registration): Promise<Language> {
  const exported = (await import(`./${folder}/language.ts`)) as Record<string, Language>;
  return exported[id.toUpperCase()];
}

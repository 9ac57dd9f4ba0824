import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { languageOf, LANGUAGES, type Language } from '../../../machines/core/language.ts';

/** A thread has no arguments, and finds its program's language under this key. */
const CHOSEN = 'spieltisch.language';

/** Read ahead of the other options, since their help and their errors are worded in it. */
function chooseLanguage(args: readonly string[]): Language {
  const words = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : arg));
  const given = words.includes('--lang')
    ? words[words.lastIndexOf('--lang') + 1]
    : getEnvironmentData(CHOSEN);
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale =
    LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return LANGUAGES.find((code) => code === given) ?? languageOf([locale]);
}

/** A run speaks one language, so each file of messages exports only that one. */
export const language = chooseLanguage(process.argv);
setEnvironmentData(CHOSEN, language);

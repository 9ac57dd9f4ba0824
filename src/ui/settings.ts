import * as v from 'valibot';
import { LANGUAGES, languageOf, type Language, type Translated } from '../text/language.ts';
import { read, write } from './storage.ts';
import { createStore, useStore, type Store } from './store.ts';

/** A store that is remembered. A stored value that is not valid gives way to `initial`. */
export function createSetting<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): Store<Value> {
  const key = `spieltisch.setting.${name}`;
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), read(key));
  const store = createStore(stored.success ? stored.output : initial);
  store.subscribe(() => write(key, JSON.stringify(store.get())));
  return store;
}

export const language = createSetting(
  'language',
  v.picklist(LANGUAGES),
  languageOf(navigator.languages),
);
export const soundOn = createSetting('sound', v.boolean(), true);
export const fourColours = createSetting('fourColours', v.boolean(), false);

export function useLanguage(): Language {
  return useStore(language);
}

export function useText<Messages>(messages: Translated<Messages>): Messages {
  return messages[useLanguage()];
}

import * as v from 'valibot';
import {
  LANGUAGES,
  languageOf,
  type Language,
  type Translated,
} from '../../machines/core/language.ts';
import { parseStored, readLocal, writeLocal } from './webStorage.ts';
import { createStore, useStore, type Store } from './store.ts';

/** A store that is remembered and shared by all tabs. A value that is not valid gives way to `initial`. */
export function createPersistentStore<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): Store<Value> {
  const stored = (): Value => parseStored(schema, readLocal(key)) ?? initial;
  const store = createStore(stored());
  addEventListener('storage', (event) => event.key === key && store.set(stored()));
  return {
    ...store,
    set(value) {
      writeLocal(key, JSON.stringify(value));
      store.set(value);
    },
  };
}

export function createSetting<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): Store<Value> {
  return createPersistentStore(`spieltisch.setting.${name}`, schema, initial);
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

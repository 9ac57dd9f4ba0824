import * as v from 'valibot';
import {
  EMPTY_PROFILE,
  mergeProfiles,
  profileSchema,
  type Profile,
} from '../../machines/core/profile.ts';
import { createPersistentStore } from './settings.ts';
import { parseStored, readLocal, removeLocal } from './webStorage.ts';

const KEY = 'spieltisch.profile';

export const profile = createPersistentStore<Profile>(KEY, profileSchema, EMPTY_PROFILE);

export function addToProfile(added: Partial<Profile>): void {
  profile.set(mergeProfiles(profile.get(), { ...EMPTY_PROFILE, ...added }));
}

export function noteAnswer(topic: string, question: string, isRight: boolean): void {
  const { right = 0, tried = 0 } = profile.get().scores[topic]?.[question] ?? {};
  const score = { right: right + Number(isRight), tried: tried + 1 };
  addToProfile({ scores: { [topic]: { [question]: score } } });
}

/** Version 1.1 kept these among the settings. Each is removed only once the profile is stored. */
function takeOver(setting: string, asProfile: (value: unknown) => unknown): void {
  const key = `spieltisch.setting.${setting}`;
  const old = parseStored(
    v.pipe(v.unknown(), v.transform(asProfile), profileSchema),
    readLocal(key),
  );
  if (!old) return;
  addToProfile(old);
  if (readLocal(KEY) === JSON.stringify(profile.get())) removeLocal(key);
}

takeOver('daily', (days) => ({ days }));
takeOver('blackjack.scores', (blackjack) => ({ scores: { blackjack } }));

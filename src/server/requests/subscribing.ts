import { ECDH } from 'node:crypto';
import * as v from 'valibot';
import { refusal } from '../refusals.ts';
import { currentState, ownKey, request, tableOf } from './request.ts';

// Who wants push messages, and when.

const MAX_ENDPOINT_LENGTH = 2000;
const SECRET_BYTES = 16;
/** Where the page has no https address to give, as on `localhost`. */
const NO_CONTACT = 'mailto:nobody@spieltisch.invalid';

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, 'prime256v1', 'base64url', 'base64url') === text;
  } catch {
    return false;
  }
}

const endpoint = v.pipe(v.string(), v.maxLength(MAX_ENDPOINT_LENGTH));
const keys = v.object({
  p256dh: v.pipe(v.string(), v.check(isPublicKey)),
  auth: v.pipe(
    v.string(),
    v.check((text) => Buffer.from(text, 'base64url').length === SECRET_BYTES),
  ),
});

export const pushKey = request({}, async (client) => {
  ownKey(client);
  return { key: (await client.shared.push.subscriptions.serverKeys()).publicKey };
});

export const subscribe = request(
  { subscription: v.object({ endpoint, keys }) },
  async (client, { subscription }) => {
    const { shared, language, origin } = client;
    const key = ownKey(client);
    if (!shared.push.reaches(subscription.endpoint)) throw refusal('noPushService');
    const { code } = (await currentState(client)).evening;
    const contact = origin?.startsWith('https://') ? origin : NO_CONTACT;
    await shared.push.subscriptions.add(code, key, { ...subscription, language, contact });
    return {};
  },
);

export const unsubscribe = request({ endpoint }, async (client, fields) => {
  const key = ownKey(client);
  const { code } = (await currentState(client)).evening;
  await client.shared.push.subscriptions.remove(code, key, fields.endpoint);
  return {};
});

/** It lasts until the connection attends again. */
export const away = request({}, async (client) => {
  const { table, attendee } = tableOf(client);
  const key = ownKey(client);
  const { state } = table;
  if (!state || attendee.attention !== 'looking') return {};
  attendee.attention = 'away';
  table.noteAttendance();
  await client.shared.push.noteSeen(state, key);
  return {};
});

import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const derive = (secret, salt, info, length) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** As RFC 8291 and RFC 8188 have a browser do it. */
function decrypt(body, { pair, auth }) {
  const salt = body.subarray(0, 16);
  const sender = body.subarray(21, 21 + body[20]);
  const sealed = body.subarray(21 + body[20]);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), sender]);
  const secret = derive(pair.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const nonce = derive(secret, salt, 'Content-Encoding: nonce\0', 12);
  const cipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** The key that has signed a request for this origin, as RFC 8292 has a service check it. */
function signerOf(authorization, origin) {
  const [, signed, claims, signature, key] = /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=(.+)$/.exec(
    authorization,
  );
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isGenuine = verify(
    'sha256',
    Buffer.from(signed),
    { key: signer, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isGenuine && JSON.parse(Buffer.from(claims, 'base64url')).aud === origin ? key : undefined;
}

/** Stands in for a browser maker's push service, on loopback, and reads what it gets. */
export class PushService {
  /** By path. */
  #browsers = new Map();

  async start() {
    this.http = createServer((request, response) => void this.#take(request, response));
    await once(this.http.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${this.http.address().port}`;
    return this;
  }

  /** A browser's subscription. `answer` is the status and the headers that its messages get. */
  subscribe(answer = [201]) {
    const path = `/${this.#browsers.size}`;
    const pair = createECDH('prime256v1');
    const auth = randomBytes(16);
    const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
    const browser = {
      pair,
      auth,
      answer,
      messages: [],
      subscription: { endpoint: this.origin + path, keys },
    };
    this.#browsers.set(path, browser);
    return browser;
  }

  stop() {
    this.http.close().closeAllConnections();
  }

  async #take(request, response) {
    const browser = this.#browsers.get(request.url);
    const body = await buffer(request);
    browser.signer = signerOf(request.headers.authorization, this.origin);
    browser.messages.push(body.length > 0 ? decrypt(body, browser) : null);
    response.writeHead(...browser.answer).end();
  }
}

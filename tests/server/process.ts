import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BIN = resolve('dist/cli/main.js');

export async function healthOf({ url }) {
  return (await fetch(`${url}healthz`)).status;
}

export async function metricOf({ url }, name) {
  const text = await (await fetch(`${url}metrics`)).text();
  return Number(new RegExp(`^${name} (\\S+)$`, 'm').exec(text)[1]);
}

/** The built server as a real process, on a free port of loopback that it keeps when restarted. */
export class ServerProcess {
  /** All that it has printed, in all its lives. */
  output = '';
  port = 0;

  /** Without `--database` among the flags, it has a SQLite file of its own. */
  constructor(flags = ['--no-rate-limit']) {
    this.folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
    const hasStore = flags.includes('--database') || flags.includes('--data');
    this.flags = hasStore ? flags : ['--data', this.folder, ...flags];
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  start() {
    const args = [BIN, 'serve', '--lang', 'en', '--port', String(this.port), ...this.flags];
    this.child = spawn(process.execPath, args);
    this.ended = once(this.child, 'close');
    return new Promise((started, failed) => {
      for (const stream of [this.child.stdout, this.child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          this.output += text;
          const port = /running at http:\S+:(\d+)\//.exec(text)?.[1];
          if (!port) return;
          this.port = Number(port);
          started(this);
        });
      }
      void this.ended.then(([status]) =>
        failed(new Error(`It ended with ${status}: ${this.output}`)),
      );
    });
  }

  async kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    const [status] = await this.ended;
    return status;
  }

  async restart(signal) {
    await this.kill(signal);
    await this.start();
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  health() {
    return healthOf(this);
  }

  metric(name) {
    return metricOf(this, name);
  }
}

import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { freePort } from '../support/ports.ts';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the path. */
function program(name) {
  const newest = existsSync(DEBIAN) ? readdirSync(DEBIAN).toSorted((a, b) => b - a)[0] : undefined;
  return newest ? join(DEBIAN, newest, 'bin', name) : name;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A real PostgreSQL of the tests' own, on a free port of loopback, in a temporary folder. */
export class Cluster {
  #databases = 0;

  /** A crash of PostgreSQL alone loses nothing without `fsync`, and all is quicker. */
  constructor({ fsync = true } = {}) {
    this.fsync = fsync;
  }

  async create() {
    this.folder = mkdtempSync(join(tmpdir(), 'spieltisch-postgres-'));
    chmodSync(this.folder, 0o777);
    this.port = await freePort();
    this.run(
      'initdb',
      '--pgdata',
      'data',
      '--username',
      'tester',
      '--auth',
      'trust',
      '--no-sync',
      '--encoding',
      'UTF8',
      '--locale',
      'C',
    );
    await this.start();
    return this;
  }

  run(name, ...args) {
    const { status, error, stderr, stdout } = spawnSync(program(name), args, {
      cwd: this.folder,
      encoding: 'utf8',
      ...owner(),
    });
    if (status !== 0)
      throw new Error(`${name} failed. Is PostgreSQL installed? ${error ?? stderr}`);
    return stdout;
  }

  /** It does not block, since a server in this process has to keep its clients meanwhile. */
  async start() {
    const options = `-p ${this.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=${this.fsync}`;
    const args = ['start', '--wait', '--pgdata', 'data', '--log', 'log', '--options', options];
    await promisify(execFile)(program('pg_ctl'), args, { cwd: this.folder, ...owner() });
  }

  /** As in a crash. */
  stop() {
    this.run('pg_ctl', 'stop', '--wait', '--pgdata', 'data', '--mode', 'immediate');
  }

  remove() {
    this.stop();
    rmSync(this.folder, { recursive: true });
  }

  urlOf(database) {
    return `postgres://tester@127.0.0.1:${this.port}/${database}`;
  }

  async query(sql, url = this.urlOf('postgres')) {
    const client = new Client(url);
    await client.connect();
    return client.query(sql).finally(() => client.end());
  }

  /** The address of a new, empty database. */
  async database(options = '') {
    const name = `test${++this.#databases}`;
    await this.query(`CREATE DATABASE ${name} ${options}`);
    return this.urlOf(name);
  }
}

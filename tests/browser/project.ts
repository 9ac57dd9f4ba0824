import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { BIN, environment } from '../cli/run.ts';
import { noteFaults, test as base } from './app.ts';

const NEEDED = ['xstate', 'react', 'react-dom', 'vite'];

/** An author's folder, and the commands that run in it. */
class Project {
  folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  output = '';
  #running: { child: ChildProcess; ended: Promise<unknown> }[] = [];
  env = { ...environment(this.folder), TMPDIR: this.folder };

  run(command, args, cwd = this.folder) {
    const { status, stdout, stderr } = spawnSync(command, args, {
      cwd,
      env: this.env,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`${command} ended with ${status}:\n${stdout}${stderr}`);
    return stdout;
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /** Links this checkout and its packages in, so that no registry is needed. */
  link(names = NEEDED) {
    const modules = join(this.folder, 'node_modules');
    mkdirSync(modules);
    symlinkSync(resolve('.'), join(modules, 'spieltisch'));
    for (const name of names) symlinkSync(resolve('node_modules', name), join(modules, name));
    this.write('package.json', '{ "type": "module" }');
  }

  /** Resolves with the address that the command prints. */
  start(command, args, cwd = this.folder) {
    const child = spawn(command, args, { cwd, env: this.env, detached: true });
    const ended = once(child, 'close');
    this.#running.push({ child, ended });
    return new Promise((started, failed) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          this.output += text;
          const address = /running at (\S+)/.exec(text)?.[1];
          if (address) started(address);
        });
      }
      void ended.then(() => failed(new Error(this.output)));
    });
  }

  serve(...args) {
    return this.start(process.execPath, [BIN, 'serve', '--port', '0', ...args]);
  }

  /** As Ctrl-C does, to the whole group. */
  async stop() {
    for (const { child, ended } of this.#running.splice(0)) {
      if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGINT');
      await ended;
    }
  }
}

/** `open(address)` gives a page on a device of its own. */
export const test = base.extend({
  project: async ({ browserName: _ }, run) => {
    const project = new Project();
    await run(project);
    await project.stop();
    rmSync(project.folder, { recursive: true });
  },
  open: async ({ contexts, newContext }, run) => {
    const faults = [];
    await run(async (baseURL, options = {}) => {
      const viewport = { width: 390, height: 844 };
      const context = await newContext({ baseURL, viewport, ...options });
      const page = await context.newPage();
      noteFaults(page, (url) => url.startsWith(baseURL), faults);
      await page.goto('./');
      return page;
    });
    await contexts.giveBack();
    base.expect(faults).toEqual([]);
  },
});

import * as v from 'valibot';
import { BUILD_PATH } from '../../online/routes.ts';
import { readSession, takeSession, writeSession } from '../../ui/webStorage.ts';

// A build is known by the name of its first script, which has a hash of all the code in it.

const TRIED_KEY = 'spieltisch.triedBuilds';
const WANTED_KEY = 'spieltisch.wantedBuild';

const buildSchema = v.object({ script: v.string() });

function isRunning(build: string): boolean {
  return [...document.scripts].some(({ src }) => src.endsWith(`/${build}`));
}

function triedBuilds(): string[] {
  return readSession(TRIED_KEY)?.split(' ') ?? [];
}

export async function findNewBuild(): Promise<string | null> {
  const response = await fetch(BUILD_PATH, { cache: 'no-store' });
  const { script } = v.parse(buildSchema, await response.json());
  return isRunning(script) || triedBuilds().includes(script) ? null : script;
}

/** A tab reloads once for a build, or a proxy that holds on to the old page would make it a loop. */
export function reloadInto(build: string): void {
  if (!writeSession(TRIED_KEY, [...triedBuilds(), build].join(' '))) return;
  writeSession(WANTED_KEY, build);
  location.reload();
}

/** True once, on the page that an update has led to. */
export function hasJustUpdated(): boolean {
  const wanted = takeSession(WANTED_KEY);
  return wanted !== null && isRunning(wanted);
}

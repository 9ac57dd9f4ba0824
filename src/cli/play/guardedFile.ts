import { access, constants, lstat, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { codeOf } from '../failure.ts';

// With no listener of ours, the two packages would end the program where a file grows too large.
process.on('SIGXFSZ', () => undefined);

/** A lock is held for one write. One that a killed program left expires after this. */
const STALE_MS = 2000;
const RETRY_MS = 50;

/** The package's own retries would also wait out a full disk, at every move. */
async function takeLock(path: string): Promise<() => Promise<void>> {
  for (;;) {
    try {
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => undefined });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
      await sleep(RETRY_MS);
    }
  }
}

async function isAsExpected(path: string, expected: Buffer | null): Promise<boolean> {
  try {
    if (expected === null) return !(await lstat(path));
    await access(path, constants.W_OK);
    return expected.equals(await readFile(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return true;
    throw error;
  }
}

/**
 * Writes a file in one step, so that a crash or a full disk leaves the old one whole. False, with
 * nothing written, if the file holds something other than `expected`. With null there must be none.
 */
export async function writeIfUnchanged(
  path: string,
  content: Buffer,
  expected: Buffer | null,
): Promise<boolean> {
  const release = await takeLock(path);
  try {
    if (!(await isAsExpected(path, expected))) return false;
    await writeFileAtomic(path, content);
    return true;
  } finally {
    await release().catch(() => undefined);
  }
}

import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { dataFolder, OWNER_ONLY } from '../io/folders.ts';

// The tokens of this user's seats, one file each, so that `join` finds its seat again.

const seatsFolder = (): string => join(dataFolder(), 'seats');

const seatSchema = v.object({
  server: v.string(),
  table: v.string(),
  name: v.string(),
  token: v.string(),
});
/** `pid` is the process that last took the seat. */
const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ ...seatSchema.entries, pid: v.number() }),
);

export type KeptSeat = v.InferOutput<typeof seatSchema>;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export async function keepSeat(seat: KeptSeat): Promise<void> {
  await mkdir(seatsFolder(), { recursive: true, mode: OWNER_ONLY.folder });
  const name = `${seat.table}-${createHash('sha256').update(seat.token).digest('hex')}.json`;
  const content = JSON.stringify({ ...seat, pid: process.pid });
  await writeFileAtomic(join(seatsFolder(), name), content, { mode: OWNER_ONLY.file });
}

/** A token goes only to the server that it is from. Another terminal may be sitting on a seat. */
export async function keptSeats(
  server: string,
  table: string,
): Promise<(KeptSeat & { isInUse: boolean })[]> {
  const names = (await readdir(seatsFolder()).catch(() => [])).filter((name) =>
    name.startsWith(table),
  );
  const texts = await Promise.all(
    names.map((name) => readFile(join(seatsFolder(), name), 'utf8').catch(() => '')),
  );
  return texts.flatMap((text) => {
    const file = v.safeParse(fileSchema, text);
    if (!file.success || file.output.server !== server) return [];
    const { pid, ...seat } = file.output;
    return [{ ...seat, isInUse: isRunning(pid) }];
  });
}

import { readdirSync, readFileSync } from 'node:fs';

// What a process has used, as Linux tells it.

const MS_A_TICK = 10;
const NS_A_MS = 1e6;

const read = (path) => readFileSync(`/proc/${path}`, 'utf8');
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function ticks(pid) {
  const fields = read(`${pid}/stat`).split(') ')[1].split(' ');
  return sum(fields.slice(11, 15).map(Number));
}

/** User and system time of all its threads, and of the children that have ended. */
export const cpuMs = (pid) => MS_A_TICK * ticks(pid);

/** For short spans: it is finer than ticks, but forgets a thread that has ended. */
export function fineCpuMs(pid) {
  const timeOf = (thread) => Number(read(`${pid}/task/${thread}/schedstat`).split(' ')[0]);
  return sum(readdirSync(`/proc/${pid}/task`).map(timeOf)) / NS_A_MS;
}

export const peakMegabytes = (pid) => /VmHWM:\s+(\d+)/.exec(read(`${pid}/status`))[1] / 1024;

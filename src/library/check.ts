// Generated tests for an author's own test suite. Unlike the other entry points, it needs Node.

export type { Share } from '../../machines/check/Coverage.ts';
export { check, type CheckReport } from '../check/check.ts';
export type { Fault, Progress } from '../check/report.ts';
export type { CheckOptions } from '../check/search.ts';

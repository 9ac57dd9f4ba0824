// Generated tests for an author's own test suite. Unlike the other entry points, it needs Node.

export { check, type CheckReport } from '../check/check.ts';
export type { Fault, Progress, Share } from '../check/report.ts';
export type { CheckOptions } from '../check/search.ts';

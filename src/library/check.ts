// Generated tests for an author's own test suite. Unlike the other entry points, it needs Node.

export { check, type CheckOptions } from '../check/check.ts';
export type { Fault, Progress, Report, Share } from '../check/report.ts';

const PLAIN = [Object.prototype, Array.prototype, null];
/** Only a value that contains itself is nested so deeply. */
const MOST_DEPTH = 200;

export interface Spot {
  /** Such as `.hands[0]`. */
  readonly path: string;
}

function stepTo(parent: object, key: string): string {
  return Array.isArray(parent) ? `[${key}]` : `.${key}`;
}

function kindOf(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (value === undefined) return 'undefined';
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return undefined;
  if (typeof value !== 'object') return `a ${typeof value}`;
  return PLAIN.includes(Object.getPrototypeOf(value)) ? undefined : `a ${value.constructor.name}`;
}

/** The first part that JSON would change. A field that is undefined only drops out, and may stay. */
export function notJsonIn(value: unknown, depth = 0): (Spot & { kind: string }) | undefined {
  const kind = depth > MOST_DEPTH ? 'a value that contains itself' : kindOf(value);
  if (kind) return { path: '', kind };
  if (typeof value !== 'object' || value === null) return undefined;
  const parts: readonly unknown[] = Array.isArray(value) ? value : Object.values(value);
  for (let index = 0; index < parts.length; index++) {
    if (parts[index] === undefined && parts !== value) continue;
    const found = notJsonIn(parts[index], depth + 1);
    if (!found) continue;
    const key = parts === value ? String(index) : (Object.keys(value)[index] ?? '');
    const isCircle = found.kind.endsWith('itself') && depth > 0;
    return { ...found, path: isCircle ? '' : stepTo(value, key) + found.path };
  }
  return undefined;
}

export interface Difference extends Spot {
  readonly one: unknown;
  readonly other: unknown;
}

export function isComposite(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

/** Where two JSON values first differ. Two lists of different lengths differ as wholes. */
export function differenceOf(one: unknown, other: unknown): Difference | undefined {
  if (one === other || Object.is(one, other)) return undefined;
  if (!isComposite(one) || !isComposite(other)) return { path: '', one, other };
  if (Array.isArray(one) !== Array.isArray(other) || one.length !== other.length)
    return { path: '', one, other };
  for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
    const found = differenceOf(one[key], other[key]);
    if (found) return { ...found, path: stepTo(one, key) + found.path };
  }
  return undefined;
}

/** The innermost part whose JSON text passes the test. */
export function spotOf(value: unknown, test: (text: string) => boolean): Spot | undefined {
  if (!test(JSON.stringify(value) ?? '')) return undefined;
  for (const [key, part] of isComposite(value) ? Object.entries(value) : []) {
    const found = spotOf(part, test);
    if (found) return { path: stepTo(Object(value), key) + found.path };
  }
  return { path: '' };
}

const MOST_SHOWN = 60;

export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'missing';
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
}

/** Up to here each number is a case of its own. Beyond it, only its size counts. */
const SMALL = 64;

function gistOf(value: unknown): unknown {
  const count = Array.isArray(value) ? value.length : value;
  if (typeof count !== 'number') return typeof count === 'object' ? count === null : count;
  return Math.abs(count) <= SMALL ? count : `2^${Math.floor(Math.log2(Math.abs(count)))}`;
}

/** Which fields of a context a function reads, and roughly what it finds there: `dealt 45, shoe 52`. */
export function readingOf(context: object, read: (context: object) => unknown): string {
  const found = new Map<PropertyKey, unknown>();
  const get = (target: object, name: PropertyKey): unknown => {
    const value: unknown = Reflect.get(target, name);
    found.set(name, gistOf(value));
    return value;
  };
  read(new Proxy({ ...context }, { get }));
  return [...found].map(([name, gist]) => `${String(name)} ${String(gist)}`).join(', ');
}

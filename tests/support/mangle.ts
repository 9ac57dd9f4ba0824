import * as fc from 'fast-check';

const junk = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.constantFrom(...'{}[]()",:;$%\\\n.-/0'.split('')),
);
const edit = fc.record({ at: fc.nat(), cut: fc.nat(6), insert: junk });

/** One of the texts with a few pieces cut out or put in. */
export function mangled(...texts) {
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([text, edits]) =>
      edits.reduce((current, { at, cut, insert }) => {
        const index = at % (current.length + 1);
        return current.slice(0, index) + insert + current.slice(index + cut);
      }, text),
    );
}

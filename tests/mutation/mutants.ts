import { parseAst } from 'vite';
import { faultsAt, nameOf } from './operators.ts';

// Lists the faults of a game that is bundled into one text, in which a comment begins each file.

const ROOTS = ['machine', 'observe'];
const FILE_MARK = /^\/\/.* machines\/\w+\/(\S+)$/gm;
const MOST_SHOWN = 70;

function childrenOf(node) {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === 'string');
}

/** The variables that a piece of code names, without the names of fields. */
function variablesIn(node) {
  if (node.type === 'Identifier') return [node.name];
  const field = node.computed ? undefined : (node.property ?? node.key);
  return childrenOf(node).flatMap((child) =>
    child === field && child !== node.value ? [] : variablesIn(child),
  );
}

/** The declarations that the chart and `observe` are made of, however indirectly. */
function reachedIn({ body }) {
  const declared = body.flatMap((statement) => statement.declarations ?? statement);
  const byName = new Map(declared.filter(nameOf).map((node) => [nameOf(node), node]));
  const reached = new Set(ROOTS.map((name) => byName.get(name)));
  for (const node of reached)
    for (const name of variablesIn(node)) if (byName.has(name)) reached.add(byName.get(name));
  return declared.filter((node) => reached.has(node));
}

/** As in the source, without what the bundler adds to names. */
function brief(code) {
  const plain = code
    .replaceAll(/\(0, \w+\.(\w+)\)/g, '$1')
    .replaceAll(/\$\d+|\b(?:spieltisch_core|xstate)\.|\/\*.*?\*\//g, '')
    .replaceAll(/\s+/g, ' ');
  return plain.length > MOST_SHOWN ? `${plain.slice(0, MOST_SHOWN)}…` : plain;
}

function* faultsIn(node, ancestors, text) {
  for (const { shown, code } of faultsAt(node, ancestors, text)) {
    const place = ancestors.filter((each) => each.type !== 'Identifier').map(nameOf);
    const path = place.filter((name) => name && name !== 'states').join('.');
    const around = ['number', 'boolean'].includes(typeof node.value)
      ? ancestors.findLast((each) => !each.prefix)
      : undefined;
    const what = around ? `${text(node)} in ${text(around)}` : text(node);
    yield { key: `${brief(path)}: ${brief(what)} ⇒ ${brief(shown)}`, code, node };
  }
  // The zeros in `void 0` and `(0, f)()` are the bundler's.
  if (node.type === 'SequenceExpression' || node.operator === 'void') return;
  for (const child of childrenOf(node))
    if (child !== node.key || node.computed) yield* faultsIn(child, [...ancestors, node], text);
}

/** Each has a key of file, function and change, which outlasts edits elsewhere. */
export function mutantsOf(bundle) {
  const program = parseAst(bundle);
  const text = ({ start, end }) => bundle.slice(start, end);
  const marks = [...bundle.matchAll(FILE_MARK)];
  const fileOf = ({ start }) => marks.findLast(({ index }) => index < start)?.[1];
  const counts = new Map();
  // A local variable that is named like a message would bring that in.
  const declarations = reachedIn(program).filter(
    (each) => fileOf(each)?.startsWith('messages/') === false,
  );
  return declarations.flatMap((declaration) =>
    [...faultsIn(declaration, [program], text)].map(({ key, code, node: { start, end } }) => {
      const named = `${fileOf(declaration)} ${key}`;
      const count = (counts.get(named) ?? 0) + 1;
      counts.set(named, count);
      return { key: count > 1 ? `${named} (${count})` : named, code, start, end };
    }),
  );
}

export function withMutant(bundle, { code, start, end }) {
  return bundle.slice(0, start) + code + bundle.slice(end);
}

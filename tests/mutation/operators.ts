// The faults that can be planted at one node of a syntax tree, each as the text that replaces it.

const OPERATORS = {
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '??': ['&&'],
  '+': ['-'],
  '-': ['+'],
  '+=': ['-='],
  '-=': ['+='],
  '*': ['/'],
  '/': ['*'],
  '%': ['*'],
};
/** So that 1.2 less 1 is 0.2. */
const DIGITS = 12;
const COMPARISONS = ['<', '<=', '>', '>=', '===', '!==', 'in'];
const OPPOSITES = [
  ['some', 'every'],
  ['min', 'max'],
  ['floor', 'ceil'],
  ['indexOf', 'lastIndexOf'],
  ['findIndex', 'findLastIndex'],
  ['startsWith', 'endsWith'],
  ['toLowerCase', 'toUpperCase'],
];
/** These give a thing of their receiver's kind, so the call can be left out. */
const DROPPABLE = ['filter', 'slice', 'with', 'toSpliced', 'toSorted', 'toReversed', 'replaceAll'];
/** What can be dropped from a chart, beside an event's transitions and any item of a list. */
const WIRING = ['guard', 'target', 'actions', 'entry', 'exit', 'always', 'tags', 'output'];

export const nameOf = (node) => node?.name ?? node?.key?.name ?? node?.id?.name;

/** The bundler calls a package's function as `(0, xstate.assign)(…)`. */
function calleeOf(node) {
  const callee = node?.callee?.expressions?.[1] ?? node?.callee;
  return nameOf(callee?.property ?? callee);
}

const isJunction = (node) => node.operator === '&&' || node.operator === '||';

const fault = (code, shown = code) => ({ code: `(${code})`, shown });

function swaps(node, text) {
  const others = node.left ? (OPERATORS[node.operator] ?? []) : [];
  return others.map((other) => fault(`(${text(node.left)}) ${other} (${text(node.right)})`, other));
}

/** Of `a && b`, making `a` false would be the same fault as making the whole false. */
function constants(node, parent) {
  if (isJunction(parent)) return [String(parent.operator === '&&')];
  const isCondition =
    (parent.test === node && parent.type !== 'SwitchCase') ||
    isJunction(node) ||
    COMPARISONS.includes(node.operator);
  return isCondition ? ['true', 'false'] : [];
}

function literals({ type, value }) {
  if (type !== 'Literal') return [];
  if (typeof value === 'number')
    return [value + 1, value - 1].map((other) => String(Number(other.toPrecision(DIGITS))));
  return typeof value === 'boolean' ? [String(!value)] : [];
}

function signs(node, text) {
  return node.type === 'UnaryExpression' && '!-'.includes(node.operator)
    ? [fault(text(node.argument), `no ${node.operator}`)]
    : [];
}

function calls(node, text) {
  if (node.type !== 'CallExpression' || !node.callee.object) return [];
  const method = calleeOf(node);
  const receiver = text(node.callee.object);
  const opposite = OPPOSITES.find((pair) => pair.includes(method))?.find((each) => each !== method);
  if (opposite)
    return [fault(`(${receiver}).${opposite}(${node.arguments.map(text).join()})`, opposite)];
  return DROPPABLE.includes(method) ? [fault(receiver, `no ${method}`)] : [];
}

/** An `assertEvent` is there for the type checker. A named guard or action is dropped in the chart. */
function drops(node, ancestors) {
  const parent = ancestors.at(-1);
  if (node.type === 'ExpressionStatement')
    return calleeOf(node.expression) === 'assertEvent' ? [] : [';'];
  const isInside = (callee) => {
    const owner = ancestors.findLast((each) => each.params || calleeOf(each) === callee);
    return calleeOf(owner) === callee;
  };
  if (isInside('createMachine')) {
    if (parent.type === 'ArrayExpression') return ['...[]'];
    const isWiring = WIRING.includes(nameOf(node)) || nameOf(ancestors.at(-2)) === 'on';
    return node.type === 'Property' && isWiring ? ['...{}'] : [];
  }
  if (node.type === 'SpreadElement' && parent.type === 'ArrayExpression') return ['...[]'];
  return parent.type === 'ObjectExpression' && !isInside('setup') ? ['...{}'] : [];
}

export function faultsAt(node, ancestors, text) {
  const values = new Set([...constants(node, ancestors.at(-1)), ...literals(node)]);
  return [
    ...swaps(node, text),
    ...[...values].map((value) => fault(value)),
    ...signs(node, text),
    ...calls(node, text),
    ...drops(node, ancestors).map((code) => ({ code, shown: 'dropped' })),
  ];
}

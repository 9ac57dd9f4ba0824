import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { textIn } from '../../machines/core/language.ts';
import type { Outline, StateOutline, TransitionOutline } from '../../machines/core/outline.ts';
import { Note, Select } from '../ui/Fields.tsx';
import { useLanguage, useText } from '../ui/settings.ts';
import styles from './steps.module.css';
import { transitionsIn } from './explain.ts';
import { workbenchWords } from './messages/workbench.ts';

interface DetailsProps {
  readonly chart: string;
  readonly outline: Outline;
  /** A state's path or a transition's name. */
  readonly chosen: string;
  readonly counts: ReadonlyMap<string, number>;
  /** The names of the transitions whose event can be sent now. */
  readonly sendable: ReadonlySet<string>;
  readonly onChoose: (name: string) => void;
}

function TransitionRow(props: DetailsProps & TransitionOutline): ReactNode {
  const { name, label, guard, actions, targets, chosen, counts, sendable, onChoose } = props;
  const words = useText(workbenchWords);
  return (
    <li>
      <button type="button" aria-current={name === chosen} onClick={() => onChoose(name)}>
        <b>
          {label[0] === `[${guard}]` ? 'always' : label[0]}{' '}
          {sendable.has(name) && <Send role="img" aria-label={words.sendable} />}
        </b>
        <span>
          → {targets.join(', ') || words.stays} · {words.taken(counts.get(name) ?? 0)}
        </span>
        {guard !== null && <code className={styles.guard}>[{guard}]</code>}
        {actions.length > 0 && <code className={styles.actions}>{actions.join(', ')}</code>}
      </button>
    </li>
  );
}

/** A state with all that leaves it. A transition that is chosen comes first. */
export function Details(props: DetailsProps): ReactNode {
  const { chart, outline, chosen, counts, onChoose } = props;
  const words = useText(workbenchWords);
  const language = useLanguage();
  const id = transitionsIn(outline).find(({ name }) => name === chosen)?.source ?? chosen;
  const state: StateOutline | undefined = outline.find((each) => each.id === id) ?? outline[0];
  if (!state) return null;
  const transitions = state.transitions.toSorted(
    (a, b) => Number(b.name === chosen) - Number(a.name === chosen),
  );
  const actions = { entry: state.entry, exit: state.exit, invoke: state.invokes };
  const facts = Object.entries(actions).filter(([, names]) => names.length > 0);
  return (
    <div className={styles.details}>
      <Select
        label={words.state}
        options={outline.map((each) => [each.id, each.id || chart])}
        value={state.id}
        onChange={onChoose}
      />
      <p>{textIn(state.description, language)}</p>
      {state.id !== '' && <Note>{words.entered(counts.get(state.id) ?? 0)}</Note>}
      <dl className={styles.facts}>
        {facts.map(([label, names]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <code>{names.join(', ')}</code>
            </dd>
          </div>
        ))}
      </dl>
      <ul className={styles.steps}>
        {transitions.map((transition) => (
          <TransitionRow key={transition.name} {...props} {...transition} />
        ))}
      </ul>
    </div>
  );
}

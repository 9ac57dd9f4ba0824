import { useMachine } from '@xstate/react';
import { FileUp, FolderOpen } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { formatNames } from '../../catalog/list.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Complaint, Note } from '../../ui/Fields.tsx';
import { uiWords } from '../../ui/messages.ts';
import { offerReload } from '../../ui/reload.ts';
import { useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { say } from '../../ui/toasts.ts';
import { appWords } from '../shell/messages.ts';
import { routes } from '../shell/routes.ts';
import { unsavedIds } from '../storage/outbox.ts';
import { GameChoice } from './GameChoice.tsx';
import styles from './import.module.css';
import { importing } from './importing.ts';
import type { Source } from './jobs.ts';
import { importMachine } from './machine.ts';
import { importWords } from './messages.ts';
import { countOf, tableOf } from './results.ts';
import { Results } from './Results.tsx';

function close(): void {
  importing.set(null);
}

function showSaved(): void {
  close();
  navigate(routes.saved);
}

const machine = importMachine.provide({
  actions: {
    goToTable({ context: { latest } }) {
      const table = tableOf(latest);
      close();
      if (table) navigate(routes.table(table.gameId, table.id));
      if (latest?.type === 'known') say(importWords, 'alreadySaved');
      if (latest?.type === 'updated') say(importWords, 'wasUpdated');
    },
    sayNotRead() {
      close();
      say(appWords, 'notRead');
    },
    offerReload() {
      close();
      offerReload('import');
    },
  },
});

interface FormProps {
  readonly text: string;
  readonly onType: (text: string) => void;
}

function Form({ text, onType }: FormProps): ReactNode {
  const words = useText(importWords);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Note>{words.note(formatNames())}</Note>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          importing.set([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <Button tone="accent" icon={FileUp} onClick={() => picker.current?.click()}>
        {words.chooseFiles}
      </Button>
      <textarea
        rows={5}
        aria-label={words.pasteHere}
        placeholder={words.pasteHere}
        spellCheck={false}
        value={text}
        onChange={({ target }) => onType(target.value)}
      />
      <Button onClick={() => importing.set([text])}>{words.open}</Button>
    </>
  );
}

export function ImportDialog({ sources }: { readonly sources: readonly Source[] }): ReactNode {
  const words = useText(importWords);
  const app = useText(appWords);
  const { cancel } = useText(uiWords);
  const [state, send] = useMachine(machine);
  const [text, setText] = useState('');
  const isUnsaved = useStore(unsavedIds).length > 0;
  const { results, total, choice } = state.context;
  const done = results.reduce((sum, result) => sum + countOf(result), 0);
  const hasGames = results.some((result) => countOf(result) > result.refused);

  useEffect(() => {
    if (sources.length > 0) send({ type: 'open', sources });
  }, [sources, send]);

  function content(): ReactNode {
    if (state.matches({ working: 'choosing' }) && choice) {
      return (
        <>
          <div className={styles.pinned}>
            <Results results={results} />
          </div>
          <GameChoice games={choice} onChoose={(only) => send({ type: 'choose', only })} />
        </>
      );
    }
    if (state.matches('working')) {
      return (
        <>
          <label className={styles.progress}>
            {total > 1 ? words.progress(done, total) : words.reading}
            <progress value={total > 1 ? done : undefined} max={total} />
          </label>
          <Button onClick={() => send({ type: 'cancel' })}>{cancel}</Button>
        </>
      );
    }
    return (
      <>
        {state.matches('cancelled') && <p>{words.cancelled}</p>}
        <Results results={results} />
        {hasGames && isUnsaved && <Complaint>{app.notSaved}</Complaint>}
        {hasGames ? (
          <Button tone="accent" icon={FolderOpen} onClick={showSaved}>
            {app.saved}
          </Button>
        ) : (
          <Form text={text} onType={setText} />
        )}
      </>
    );
  }

  return (
    <Dialog title={words.title} onClose={close}>
      {content()}
    </Dialog>
  );
}

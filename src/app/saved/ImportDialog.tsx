import { FileUp } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { decode, type Found } from '../../../machines/core/files.ts';
import { MAX_FILE_BYTES } from '../../../machines/core/limits.ts';
import { fail, ok, type Result } from '../../../machines/core/result.ts';
import { complaintOf, listGames, openFound, type Complaint as Why } from '../../games/open.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Complaint, Note } from '../../ui/Fields.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { openAtTable } from '../routes.ts';
import { GameChoice } from './GameChoice.tsx';
import { importing, type ImportRequest } from './importing.ts';
import { savedWords } from './messages.ts';
import styles from './saved.module.css';

const UNREADABLE: Why = { en: savedWords.en.unreadable, de: savedWords.de.unreadable };

async function gamesIn(source: File | string): Promise<Result<Found[], Why>> {
  const isFile = typeof source !== 'string';
  if (isFile && source.size > MAX_FILE_BYTES) return fail(complaintOf({ type: 'fileTooLarge' }));
  try {
    const games = await listGames(
      isFile ? decode(new Uint8Array(await source.arrayBuffer())) : source,
    );
    return games.ok ? ok(games.value) : fail(complaintOf(games.problem));
  } catch {
    return fail(UNREADABLE);
  }
}

/** Gives the reason if the game does not open. Nothing is stored or left until it has. */
async function importGame(found: Found): Promise<Why | null> {
  const opened = await openFound(found);
  if (!opened.ok) return opened.problem;
  importing.set(null);
  openAtTable(opened.value.match, found.ok ? found.value.date : undefined);
  return null;
}

export function ImportDialog({ request }: { readonly request: ImportRequest }): ReactNode {
  const words = useText(savedWords);
  const language = useLanguage();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [choice, setChoice] = useState<Found[] | null>(null);
  const [complaint, setComplaint] = useState<Why | null>(null);

  useEffect(() => {
    const read = async (source: File | string): Promise<void> => {
      const games = await gamesIn(source);
      const [only, ...others] = games.ok ? games.value : [];
      setChoice(games.ok && others.length > 0 ? games.value : null);
      if (!games.ok) setComplaint(games.problem);
      else setComplaint(only && others.length === 0 ? await importGame(only) : null);
    };
    if (request.source !== null) void read(request.source);
  }, [request]);

  return (
    <Dialog title={words.importTitle} onClose={() => importing.set(null)}>
      {complaint && (
        <div className={styles.pinned}>
          <Complaint>{complaint[language]}</Complaint>
        </div>
      )}
      {choice ? (
        <GameChoice games={choice} onChoose={(game) => void importGame(game).then(setComplaint)} />
      ) : (
        <>
          <Note>{words.importNote}</Note>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              importing.set({ source: target.files?.[0] ?? null });
              target.value = '';
            }}
          />
          <Button tone="accent" icon={FileUp} onClick={() => picker.current?.click()}>
            {words.chooseFile}
          </Button>
          <textarea
            rows={5}
            aria-label={words.pasteHere}
            placeholder={words.pasteHere}
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Button onClick={() => importing.set({ source: text })}>{words.open}</Button>
        </>
      )}
    </Dialog>
  );
}

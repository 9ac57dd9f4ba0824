import { Download, History, Trash2, Upload } from 'lucide-react';
import { useEffect, type MouseEvent, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { watched } from '../../chart/watched.ts';
import { titleOf } from '../../games/titles.ts';
import { Button, ButtonRow, IconButton } from '../../ui/Button.tsx';
import { Note } from '../../ui/Fields.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Frame } from '../Frame.tsx';
import { importing } from '../import/importing.ts';
import { appWords } from '../messages.ts';
import { TableLink, useOpenTables } from '../online/OpenTables.tsx';
import { routes } from '../routes.ts';
import { talliesOf } from '../storage/tally.ts';
import { useLibrary, type Listed } from '../storage/useLibrary.ts';
import { deleteGame, withdrawUndo } from './deleting.ts';
import { downloadStored } from './download.ts';
import { GameLink } from './GameLink.tsx';
import { savedWords } from './messages.ts';
import { Paged } from './Paged.tsx';
import styles from './saved.module.css';
import { TallyLine } from './TallyLine.tsx';

function Handles({ id }: { readonly id: string }): ReactNode {
  const words = useText(savedWords);
  const app = useText(appWords);
  const remove = ({ currentTarget, detail }: MouseEvent<HTMLElement>): void => {
    // The second half of a double tap would land on the next game's button.
    if (detail > 1) return;
    currentTarget.blur();
    void deleteGame(id);
  };
  return (
    <>
      <IconButton icon={Download} label={app.export} onClick={() => void downloadStored([id])} />
      <IconButton icon={Trash2} label={words.delete} onClick={remove} />
    </>
  );
}

function GameRow({ summary }: { readonly summary: Listed }): ReactNode {
  const words = useText(savedWords);
  const [, navigate] = useLocation();
  const replay = (): void => navigate(routes.replay(summary.game, summary.id));
  return (
    <li>
      <GameLink summary={summary} />
      {summary.over && (
        <IconButton icon={History} label={words.replay} className={styles.roomy} onClick={replay} />
      )}
      <Handles id={summary.id} />
    </li>
  );
}

interface GroupProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly children: (item: Item) => ReactNode;
}

function Group<Item>({ title, items, children }: GroupProps<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <section className={styles.group}>
      <h2>{title}</h2>
      <Paged items={items}>{children}</Paged>
    </section>
  );
}

export function SavedScreen(): ReactNode {
  const words = useText(savedWords);
  const app = useText(appWords);
  const language = useLanguage();
  const library = useLibrary();
  const tables = useOpenTables();
  const { games = [], damaged = [] } = library ?? {};
  useEffect(() => {
    watched.set(null);
    // The offer to undo a deletion belongs to this screen.
    return withdrawUndo;
  }, []);

  return (
    <Frame title={app.saved}>
      <Scroller className={styles.screen} label={app.saved}>
        <div className={styles.transfer}>
          <ButtonRow>
            <Button icon={Upload} onClick={() => importing.set([])}>
              {app.import}
            </Button>
            <Button
              icon={Download}
              disabled={games.length + damaged.length === 0}
              onClick={() => void downloadStored()}
            >
              {words.exportAll}
            </Button>
          </ButtonRow>
        </div>
        {library && games.length + damaged.length + tables.length === 0 && (
          <Note>{words.nothing}</Note>
        )}
        <Group title={words.damaged} items={damaged}>
          {({ id, complaint }) => (
            <li key={id}>
              <p className={styles.complaint}>{complaint[language]}</p>
              <Handles id={id} />
            </li>
          )}
        </Group>
        <Group title={app.acrossDevices} items={tables}>
          {(kept) => (
            <li key={kept.table}>
              <TableLink kept={kept} />
            </li>
          )}
        </Group>
        <Group title={words.unfinished} items={games.filter(({ over }) => !over)}>
          {(summary) => <GameRow key={summary.id} summary={summary} />}
        </Group>
        <Group title={words.tallies} items={[...talliesOf(games)]}>
          {([key, tally]) => (
            <li key={key} className={styles.rivalry}>
              <b>{titleOf(tally.game)[language].name}</b>
              <TallyLine tally={tally} />
            </li>
          )}
        </Group>
        <Group title={words.finished} items={games.filter(({ over }) => over)}>
          {(summary) => <GameRow key={summary.id} summary={summary} />}
        </Group>
      </Scroller>
    </Frame>
  );
}

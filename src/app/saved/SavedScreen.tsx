import { Download, History, Trash2, Upload } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { isEmptyProfile } from '../../../machines/core/profile.ts';
import { writeToSend } from '../../catalog/files.ts';
import { titleOf } from '../../catalog/list.ts';
import { shortNamesOf } from '../../text/names.ts';
import { Button, ButtonRow, IconButton } from '../../ui/Button.tsx';
import { Note } from '../../ui/Fields.tsx';
import { profile } from '../../ui/profile.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { importing } from '../import/importing.ts';
import { appWords } from '../shell/messages.ts';
import { TableLink } from '../online/my-tables/TableLink.tsx';
import { useOpenTables, useRefresh } from '../online/my-tables/useOpenTables.ts';
import { routes } from '../shell/routes.ts';
import { isUnfinished, wholeSeries, type Listed } from '../storage/series.ts';
import { talliesOf } from '../storage/tally.ts';
import { useSavedGames } from '../storage/useSavedGames.ts';
import { deleteGames } from './deleting.ts';
import { downloadStored } from './download.ts';
import { GameLink } from './GameLink.tsx';
import { savedWords } from './messages.ts';
import { Paged } from './Paged.tsx';
import styles from './saved.module.css';
import { StorageState } from './StorageState.tsx';
import { TallyLine } from './TallyLine.tsx';
import { UndoOffer } from './UndoOffer.tsx';

interface RowProps {
  readonly id: string;
  readonly games: readonly Listed[];
}

/** A match is exported and deleted as a whole. */
function RowButtons({ id, games }: RowProps): ReactNode {
  const words = useText(savedWords);
  const app = useText(appWords);
  const remove = ({ currentTarget, detail }: MouseEvent<HTMLElement>): void => {
    // The second half of a double tap would land on the next game's button.
    if (detail > 1) return;
    currentTarget.blur();
    void deleteGames(wholeSeries(id, games), games);
  };
  return (
    <>
      <IconButton
        icon={Download}
        label={app.export}
        onClick={() => void downloadStored(wholeSeries(id, games), writeToSend)}
      />
      <IconButton icon={Trash2} label={words.delete} onClick={remove} />
    </>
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
  const savedGames = useSavedGames();
  const tables = useOpenTables();
  useRefresh();
  const { games = [], damaged = [] } = savedGames ?? {};
  const isEmpty = games.length + damaged.length === 0;
  const hasProfile = !isEmptyProfile(useStore(profile));
  const finished = games.filter((game) => !isUnfinished(game) && !game.isAnalysis);
  const rowOf = (summary: Listed): ReactNode => (
    <li key={summary.id}>
      <GameLink summary={summary} />
      {summary.over && (
        <IconButton
          icon={History}
          label={words.replay}
          className={styles.roomy}
          onClick={() => navigate(routes.replay(summary.game, summary.id))}
        />
      )}
      <RowButtons id={summary.id} games={games} />
    </li>
  );

  return (
    <ScreenLayout title={app.saved}>
      <div className={styles.page}>
        <Scroller className={styles.screen} label={app.saved}>
          <div className={styles.transfer}>
            <ButtonRow>
              <Button icon={Upload} onClick={() => importing.set([])}>
                {app.import}
              </Button>
              <Button
                icon={Download}
                disabled={isEmpty && !hasProfile}
                onClick={() => void downloadStored()}
              >
                {words.exportAll}
              </Button>
            </ButtonRow>
          </div>
          {savedGames && <StorageState savedGames={savedGames} />}
          {savedGames?.hasFailed === false && isEmpty && tables.length === 0 && (
            <Note>{words.nothing}</Note>
          )}
          <Group title={words.damaged} items={damaged}>
            {({ id, complaint, summary }) => (
              <li key={id}>
                <p className={styles.complaint}>
                  {summary && <b>{shortNamesOf(summary.players, language).join(', ')}</b>}
                  {complaint[language]}
                </p>
                <RowButtons id={id} games={games} />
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
          <Group title={words.unfinished} items={games.filter(isUnfinished)}>
            {rowOf}
          </Group>
          <Group title={words.analyses} items={games.filter(({ isAnalysis }) => isAnalysis)}>
            {rowOf}
          </Group>
          <Group title={words.tallies} items={[...talliesOf(games)]}>
            {([key, tally]) => (
              <li key={key} className={styles.rivalry}>
                <b>{titleOf(tally.game, language)}</b>
                <TallyLine tally={tally} />
              </li>
            )}
          </Group>
          <Group title={words.finished} items={finished}>
            {rowOf}
          </Group>
        </Scroller>
        <UndoOffer />
      </div>
    </ScreenLayout>
  );
}

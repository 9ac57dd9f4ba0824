import { BookOpen, House, Menu as MenuIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { firstGameId, titleOf } from '../../catalog/list.ts';
import type { GamePage } from '../../table/page.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { offerReload } from '../../ui/reload.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { sayIfSlow } from '../../ui/slowAnswer.ts';
import { Trailing } from '../../ui/Trailing.tsx';
import styles from './ScreenLayout.module.css';
import { loadPage } from './loading.ts';
import { Menu } from './Menu.tsx';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';
import type { Exportable } from '../saved/ExportDialog.tsx';
import type { StartView } from '../start/startView.ts';

interface ScreenLayoutProps {
  /** By default the game's. */
  readonly title?: string;
  /** Goes before the title in the browser's tab. */
  readonly alert?: string;
  /** Needed only until there is a page. */
  readonly gameId?: string;
  readonly page?: StartView;
  /** The game on screen, which the menu can export. */
  readonly exportable?: Exportable;
  /** Buttons of the screen's own. */
  readonly tools?: ReactNode;
  readonly children?: ReactNode;
}

/** The bar that every screen has: along the top, or down the side of a low window. */
export function ScreenLayout(props: ScreenLayoutProps): ReactNode {
  const { alert, page, exportable, tools, children } = props;
  const gameId = page?.game.id ?? props.gameId ?? firstGameId();
  const gameTitle = titleOf(gameId, useLanguage());
  const title = props.title ?? gameTitle;
  const words = useText(appWords);
  const [dialog, setDialog] = useState<GamePage | 'menu' | null>(null);
  const close = (): void => setDialog(null);
  const showRules = (): void =>
    void sayIfSlow(loadPage(gameId)).then(setDialog, () => offerReload());

  useEffect(() => {
    document.title = [alert, title, words.brand].filter(Boolean).join(' · ');
  }, [alert, title, words]);

  return (
    <div className={styles.frame}>
      <Trailing>
        <header className={styles.bar}>
          <Link
            href={routes.setup(gameId)}
            className={styles.home}
            aria-label={words.home}
            title={words.home}
          >
            <House aria-hidden />
            <span>{words.brand}</span>
          </Link>
          <h1 className="ellipsis">{title}</h1>
          {tools}
          {page && <IconButton icon={BookOpen} label={words.rules} onClick={showRules} />}
          <IconButton icon={MenuIcon} label={words.menu} onClick={() => setDialog('menu')} />
        </header>
      </Trailing>
      <main className={styles.screen}>{children}</main>
      {dialog === 'menu' && <Menu {...{ gameId, page, exportable }} onClose={close} />}
      {dialog && dialog !== 'menu' && (
        <Dialog wide title={words.rulesOf(gameTitle)} onClose={close}>
          <dialog.Rules game={dialog.game} />
        </Dialog>
      )}
    </div>
  );
}

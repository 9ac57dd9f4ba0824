import {
  Download,
  ExternalLink,
  FlaskConical,
  FolderOpen,
  GraduationCap,
  Info,
  Plus,
  Upload,
  Workflow,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { LANGUAGES } from '../../../machines/core/language.ts';
import { gameIds, hasLesson, titleOf } from '../../catalog/list.ts';
import { chartWords } from '../../chart/messages/menu.ts';
import { openInspector } from '../../chart/openInspector.ts';
import { isDiagramOpen, revealsHidden } from '../../chart/switches.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { labelled, StoredSegments, StoredSwitch } from '../../ui/Fields.tsx';
import { offerReload } from '../../ui/reload.ts';
import { fourColours, language, soundOn, useLanguage, useText } from '../../ui/settings.ts';
import { importing } from '../import/importing.ts';
import { onDemand } from './loading.ts';
import type { StartView } from '../start/startView.ts';
import styles from './Menu.module.css';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';
import type { Exportable } from '../saved/ExportDialog.tsx';

interface MenuProps {
  readonly gameId: string;
  readonly page: StartView | undefined;
  readonly exportable: Exportable | undefined;
  readonly onClose: () => void;
}

function closeAndOfferReload({ onClose }: Pick<MenuProps, 'onClose'>): void {
  onClose();
  offerReload();
}

const Credits = onDemand(
  async () => (await import('../credits/Credits.tsx')).Credits,
  closeAndOfferReload,
);
const ExportDialog = onDemand<Exportable & Pick<MenuProps, 'onClose'>>(
  async () => (await import('../saved/ExportDialog.tsx')).ExportDialog,
  closeAndOfferReload,
);

export function Menu({ gameId, page, exportable, onClose }: MenuProps): ReactNode {
  const words = useText(appWords);
  const chart = useText(chartWords);
  const chosenLanguage = useLanguage();
  const [next, setNext] = useState<'export' | 'credits' | null>(null);
  const closing = (action: () => unknown) => (): void => {
    onClose();
    action();
  };
  const goingTo = (route: string): (() => void) => closing(() => navigate(route));
  const lessons = gameIds().filter((id) => hasLesson(id) || (id === gameId && page?.lesson));

  if (next === 'credits') return <Credits onClose={onClose} />;
  if (next === 'export' && exportable) return <ExportDialog {...exportable} onClose={onClose} />;
  return (
    <Dialog title={words.menu} onClose={onClose}>
      <div className={styles.items}>
        <Button icon={Plus} onClick={goingTo(routes.setup(gameId))}>
          {words.newGame}
        </Button>
        <Button icon={FolderOpen} onClick={goingTo(routes.saved)}>
          {words.saved}
        </Button>
        {lessons.map((id) => (
          <Button
            key={id}
            icon={GraduationCap}
            className={styles.whole}
            onClick={goingTo(routes.lesson(id))}
          >
            {words.learn(titleOf(id, chosenLanguage))}
          </Button>
        ))}
        <Button icon={Upload} onClick={closing(() => importing.set([]))}>
          {words.import}
        </Button>
        <Button icon={Download} disabled={!exportable} onClick={() => setNext('export')}>
          {words.export}
        </Button>
      </div>
      <div>
        <StoredSegments
          label={words.language}
          options={labelled(LANGUAGES, words.languages)}
          store={language}
        />
        <StoredSwitch label={words.sound} store={soundOn} />
        <StoredSwitch label={words.fourColours} store={fourColours} />
      </div>
      <div className={styles.hood}>
        <h3>{words.underTheHood}</h3>
        <Button tone="quiet" icon={Workflow} onClick={closing(() => isDiagramOpen.set(true))}>
          {chart.diagram}
        </Button>
        <Button tone="quiet" icon={ExternalLink} onClick={closing(openInspector)}>
          {chart.inspector}
        </Button>
        <Button tone="quiet" icon={FlaskConical} onClick={goingTo(routes.paths(gameId))}>
          {chart.tests}
        </Button>
        <StoredSwitch label={chart.revealHidden} store={revealsHidden} />
        <Button tone="quiet" icon={Info} onClick={() => setNext('credits')}>
          {words.credits}
        </Button>
      </div>
    </Dialog>
  );
}

import { Copy, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FileFormat, Remarks } from '../../../machines/core/format.ts';
import type { Game } from '../../../machines/core/game.ts';
import type { Save } from '../../../machines/core/save.ts';
import { fileStemOf, formatsOf, writeAs, writeToSend } from '../../catalog/files.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { copyText } from '../../ui/clipboard.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { Complaint, Note } from '../../ui/Fields.tsx';
import { uiWords } from '../../ui/messages.ts';
import { reloadFor } from '../../ui/reload.ts';
import { useText } from '../../ui/settings.ts';
import { useLoaded } from '../shell/loading.ts';
import { appWords } from '../shell/messages.ts';
import styles from './saved.module.css';

export interface Exportable {
  readonly game: Game;
  readonly getSave: () => Promise<Save>;
  /** Of a review that is done. */
  readonly remarks?: () => Remarks;
}

interface ExportDialogProps extends Exportable {
  readonly onClose: () => void;
}

export function ExportDialog({ game, getSave, remarks, onClose }: ExportDialogProps): ReactNode {
  const words = useText(appWords);
  const { notLoaded, tryAgain } = useText(uiWords);
  const [report, setReport] = useState('');
  // The save itself can be exported even if the other formats fail to load.
  const loaded = useLoaded(async () => ({ formats: await formatsOf(game).catch(() => null) }));
  if (!loaded) return null;

  const formats = loaded.formats ?? [];
  const row = (label: string, extension: string, write: (save: Save) => string): ReactNode => {
    const toFile = (save: Save): void => download(`${fileStemOf(save)}.${extension}`, write(save));
    const copy = (save: Save): void =>
      setReport(copyText(write(save)) ? words.copied : words.notCopied);
    return (
      <fieldset key={label} className={styles.format}>
        <legend>{label}</legend>
        <ButtonRow>
          <Button icon={Download} onClick={() => void getSave().then(toFile)}>
            {words.download}
          </Button>
          <Button icon={Copy} onClick={() => void getSave().then(copy)}>
            {words.copy}
          </Button>
        </ButtonRow>
      </fieldset>
    );
  };
  const rowFor = (format: FileFormat, review?: () => Remarks): ReactNode => {
    const name = format.extension.toUpperCase();
    const write = (save: Save): string => writeAs(format, game, save, review?.());
    return row(review ? words.withReview(name) : name, format.extension, write);
  };

  return (
    <Dialog title={words.exportTitle} onClose={onClose}>
      {row(words.saveFile, 'json', writeToSend)}
      {formats.map((format) => rowFor(format))}
      {remarks && formats.map((format) => format.takesRemarks && rowFor(format, remarks))}
      {!loaded.formats && (
        <>
          <Complaint>{notLoaded}</Complaint>
          <Button onClick={() => reloadFor()}>{tryAgain}</Button>
        </>
      )}
      <output>
        <Note>{report || words.exportNote}</Note>
      </output>
    </Dialog>
  );
}

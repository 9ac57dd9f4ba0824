import { Copy, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Remarks } from '../../../machines/core/files.ts';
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
import { useLoaded } from '../loading.ts';
import { appWords } from '../messages.ts';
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

  const files = [
    { label: words.saveFile, extension: 'json', write: writeToSend },
    ...(loaded.formats ?? []).map((format) => ({
      label: format.extension.toUpperCase(),
      extension: format.extension,
      write: (save: Save) => writeAs(format, game, save),
    })),
    ...(loaded.formats ?? [])
      .filter(({ takesRemarks }) => takesRemarks && remarks)
      .map((format) => ({
        label: words.withReview(format.extension.toUpperCase()),
        extension: format.extension,
        write: (save: Save) => writeAs(format, game, save, remarks?.()),
      })),
  ];

  const copy = (text: string): void => setReport(copyText(text) ? words.copied : words.notCopied);

  return (
    <Dialog title={words.exportTitle} onClose={onClose}>
      {files.map(({ label, extension, write }) => (
        <fieldset key={label} className={styles.format}>
          <legend>{label}</legend>
          <ButtonRow>
            <Button
              icon={Download}
              onClick={() =>
                void getSave().then((save) =>
                  download(`${fileStemOf(save)}.${extension}`, write(save)),
                )
              }
            >
              {words.download}
            </Button>
            <Button icon={Copy} onClick={() => void getSave().then(write).then(copy)}>
              {words.copy}
            </Button>
          </ButtonRow>
        </fieldset>
      ))}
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

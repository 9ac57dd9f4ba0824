import { ArrowUpDown, Flag, Handshake, SlidersHorizontal, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  Confirm,
  Dialog,
  Form,
  IconButton,
  labelled,
  Note,
  StoredSegments,
  StoredSwitch,
  useText,
  type BoardProps,
} from 'spieltisch/react';
import type { Entry } from '../../../../machines/chess/log.ts';
import { moveNames } from '../../../../machines/chess/messages/words.ts';
import { SIDES, opponentOf } from '../../../../machines/chess/pieces.ts';
import type { Chess } from '../../../../machines/chess/types.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import { LETTER_SETS, ORIENTATIONS, letters, orientation, showsEvaluation } from './settings.ts';

type Props = BoardProps<Chess>;

function Options({ allowsHints, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const words = useText(boardWords);
  return (
    <Dialog title={words.options} onClose={onClose}>
      <StoredSegments
        label={words.orientation}
        options={labelled(ORIENTATIONS, words.orientations)}
        store={orientation}
      />
      <Note>{words.facingNote}</Note>
      <StoredSegments
        label={words.letters}
        options={labelled(LETTER_SETS, words.letterSets)}
        store={letters}
      />
      {allowsHints && <StoredSwitch label={words.evaluation} store={showsEvaluation} />}
    </Dialog>
  );
}

/** A refused move stays in the field to be mended. It empties once the log has a new last entry. */
function TypedMove({ log, send }: Props): ReactNode {
  const words = useText(boardWords);
  const [draft, setDraft] = useState<{ text: string; sentAfter?: Entry }>({ text: '' });
  const text = draft.sentAfter && draft.sentAfter !== log.at(-1) ? '' : draft.text;
  return (
    <Form
      onSubmit={() => {
        setDraft({ text, sentAfter: log.at(-1) });
        if (text.trim()) send(text);
      }}
    >
      <input
        type="text"
        aria-label={words.typed}
        placeholder={words.example}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="go"
        value={text}
        onChange={({ target }) => setDraft({ text: target.value })}
      />
    </Form>
  );
}

function GameActions(props: Props): ReactNode {
  const { seen, legal, players, takeback, send } = props;
  const words = useText(boardWords);
  const names = useText(moveNames);
  const [asking, setAsking] = useState<'offer' | 'resign' | null>(null);
  const isLegal = (type: string): boolean => legal.some((move) => move.type === type);

  const answers = legal.flatMap((move) => {
    if (move.type !== asking) return [];
    const name = players[move.seat]?.name ?? '';
    return [
      {
        label: asking === 'offer' ? words.offers(name) : words.resigns(name),
        move: move.text,
      },
    ];
  });

  // With only the computer's first move on the board there is nothing of one's own to take back.
  const isComputersOpening =
    seen.plies === 1 && players[SIDES.indexOf(opponentOf(seen.turn))]?.bot !== undefined;

  return (
    <>
      <TypedMove {...props} />
      <IconButton
        icon={Undo2}
        label={names.takeback}
        unavailable={takeback ? !takeback.mayAsk : !isLegal('takeback')}
        disabled={isComputersOpening}
        onClick={takeback?.ask ?? (() => send('takeback'))}
      />
      <IconButton
        icon={Handshake}
        label={names.offer}
        unavailable={!isLegal('offer')}
        onClick={() => (isLegal('offer') ? setAsking('offer') : send('offer'))}
      />
      <IconButton
        icon={Flag}
        label={names.resign}
        disabled={!isLegal('resign')}
        onClick={() => setAsking('resign')}
      />
      {asking && (
        <Confirm
          question={asking === 'offer' ? words.offerQuestion : words.resignQuestion}
          answers={answers}
          tone={asking === 'offer' ? 'accent' : 'danger'}
          send={send}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}

interface ActionsProps extends Props {
  readonly onFlip: () => void;
  readonly analysis: ReactNode;
}

export function Actions({ onFlip, analysis, ...props }: ActionsProps): ReactNode {
  const words = useText(boardWords);
  const [showsOptions, setShowsOptions] = useState(false);
  return (
    <div className={styles.actions}>
      {props.seats.length > 0 && !props.wholeLog && <GameActions {...props} />}
      {analysis}
      <IconButton icon={ArrowUpDown} label={words.flip} onClick={onFlip} />
      <IconButton
        icon={SlidersHorizontal}
        label={words.options}
        onClick={() => setShowsOptions(true)}
      />
      {showsOptions && <Options {...props} onClose={() => setShowsOptions(false)} />}
    </div>
  );
}

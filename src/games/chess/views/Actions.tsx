import { ArrowUpDown, Flag, Handshake, SlidersHorizontal, Undo2 } from 'lucide-react';
import { memo, useCallback, useState, type ReactNode } from 'react';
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

interface OptionsProps {
  readonly allowsHints: boolean;
  readonly onClose: () => void;
}

function Options({ allowsHints, onClose }: OptionsProps): ReactNode {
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

// The field and the buttons take plain values, so that most moves draw none of them again.

interface FieldProps {
  readonly text: string;
  readonly onType: (text: string) => void;
}

const Field = memo(function Field({ text, onType }: FieldProps): ReactNode {
  const words = useText(boardWords);
  return (
    <input
      type="text"
      aria-label={words.typed}
      placeholder={words.example}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      enterKeyHint="go"
      value={text}
      onChange={({ target }) => onType(target.value)}
    />
  );
});

/** A refused move stays in the field to be corrected. It empties once the log has a new last entry. */
function TypedMove({ log, send }: Props): ReactNode {
  const [draft, setDraft] = useState<{ text: string; sentAfter?: Entry }>({ text: '' });
  const text = draft.sentAfter && draft.sentAfter !== log.at(-1) ? '' : draft.text;
  const type = useCallback((typed: string) => setDraft({ text: typed }), []);
  return (
    <Form
      onSubmit={() => {
        setDraft({ text, sentAfter: log.at(-1) });
        if (text.trim()) send(text);
      }}
    >
      <Field text={text} onType={type} />
    </Form>
  );
}

type Question = 'offer' | 'resign';

interface GameButtonsProps extends Pick<Props, 'send'> {
  readonly mayTakeBack: boolean;
  readonly isComputersOpening: boolean;
  readonly mayOffer: boolean;
  readonly mayResign: boolean;
  readonly askTakeback: (() => void) | undefined;
  readonly ask: (question: Question) => void;
}

const GameButtons = memo(function GameButtons(props: GameButtonsProps): ReactNode {
  const { mayTakeBack, isComputersOpening, mayOffer, mayResign, askTakeback, ask, send } = props;
  const names = useText(moveNames);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={names.takeback}
        unavailable={!mayTakeBack}
        disabled={isComputersOpening}
        onClick={askTakeback ?? (() => send('takeback'))}
      />
      <IconButton
        icon={Handshake}
        label={names.offer}
        unavailable={!mayOffer}
        onClick={() => (mayOffer ? ask('offer') : send('offer'))}
      />
      <IconButton
        icon={Flag}
        label={names.resign}
        disabled={!mayResign}
        onClick={() => ask('resign')}
      />
    </>
  );
});

function GameActions(props: Props): ReactNode {
  const { seen, legal, players, takeback, send } = props;
  const words = useText(boardWords);
  const [asking, setAsking] = useState<Question | null>(null);
  const isLegal = (type: string): boolean => legal.some((move) => move.type === type);

  const labelFor = asking === 'offer' ? words.offers : words.resigns;
  const answers = legal
    .filter(({ type }) => type === asking)
    .map(({ seat, text }) => ({ label: labelFor(players[seat]?.name ?? ''), move: text }));

  // With only the computer's first move on the board there is nothing of one's own to take back.
  const isComputersOpening =
    seen.plies === 1 && players[SIDES.indexOf(opponentOf(seen.turn))]?.bot !== undefined;

  return (
    <>
      <TypedMove {...props} />
      <GameButtons
        mayTakeBack={takeback ? takeback.mayAsk : isLegal('takeback')}
        mayOffer={isLegal('offer')}
        mayResign={isLegal('resign')}
        askTakeback={takeback?.ask}
        ask={setAsking}
        {...{ isComputersOpening, send }}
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

interface ViewButtonsProps {
  readonly allowsHints: boolean;
  readonly onFlip: () => void;
}

const ViewButtons = memo(function ViewButtons({
  allowsHints,
  onFlip,
}: ViewButtonsProps): ReactNode {
  const words = useText(boardWords);
  const [showsOptions, setShowsOptions] = useState(false);
  return (
    <>
      <IconButton icon={ArrowUpDown} label={words.flip} onClick={onFlip} />
      <IconButton
        icon={SlidersHorizontal}
        label={words.options}
        onClick={() => setShowsOptions(true)}
      />
      {showsOptions && <Options allowsHints={allowsHints} onClose={() => setShowsOptions(false)} />}
    </>
  );
});

interface ActionsProps extends Props {
  readonly onFlip: () => void;
  readonly analysis: ReactNode;
}

export function Actions({ onFlip, analysis, ...props }: ActionsProps): ReactNode {
  return (
    <div className={styles.actions}>
      {props.seats.length > 0 && !props.wholeLog && <GameActions {...props} />}
      {analysis}
      <ViewButtons allowsHints={props.allowsHints} onFlip={onFlip} />
    </div>
  );
}

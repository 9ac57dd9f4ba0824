// All that a game's views are made of. Our games use nothing else.

export { useAdvice } from '../advice/useAdvice.ts';
export { ask } from '../advice/workers.ts';
export { useInWorkbench } from '../chart/beside.ts';
export { DefaultBoard } from '../defaults/Board.tsx';
export { GameOver } from '../defaults/End.tsx';
export { GiveUp } from '../defaults/GiveUp.tsx';
export { OptionFields } from '../defaults/OptionFields.tsx';
export { OutMark, Players } from '../defaults/Players.tsx';
export { Observation } from '../defaults/observation/Observation.tsx';
export { MovePicker } from '../defaults/picker/MovePicker.tsx';
export { CardTable } from '../kit/CardTable.tsx';
export { Fan } from '../kit/Fan.tsx';
export { Hand, HandCard } from '../kit/Hand.tsx';
export { Pile } from '../kit/Pile.tsx';
export { Place } from '../kit/Place.tsx';
export { Plate } from '../kit/Plate.tsx';
export { RoundTable } from '../kit/RoundTable.tsx';
export { Trick } from '../kit/Trick.tsx';
export { seatAnchor } from '../kit/seating.ts';
export { memoByValue } from '../kit/memoByValue.ts';
export { useCardChoice, type CardChoice } from '../kit/useCardChoice.ts';
export { useDraft } from '../kit/useDraft.ts';
export { useSize, type Size } from '../kit/useSize.ts';
export { ClockFace } from '../table/ClockFace.tsx';
export { WithWholeLog } from '../table/OlderLog.tsx';
export { AnalysisContext, type Analysis } from '../table/analysis.ts';
export {
  defineViews,
  type BoardProps,
  type GameProps,
  type Highlight,
  type SetupProps,
  type Story,
  type TurnProps,
  type Views,
  type ViewsLoader,
} from '../table/page.ts';
export type { Sent } from '../table/stage.ts';
export { StartContext } from '../table/StartContext.ts';
export { adviceOf, type Asked } from '../table/view.ts';
export { Equation, Section } from '../ui/Article.tsx';
export { Avatar, Name, Person, usePlayerColour } from '../ui/Avatar.tsx';
export { Button, ButtonRow, IconButton } from '../ui/Button.tsx';
export { Card, CardRow, CardSign } from '../ui/Card.tsx';
export { Confirm } from '../ui/Confirm.tsx';
export { CountUp } from '../ui/CountUp.tsx';
export { Dialog } from '../ui/Dialog.tsx';
export {
  Complaint,
  Fold,
  labelled,
  Note,
  Row,
  Segments,
  Select,
  SelectRow,
  StoredSegments,
  StoredSwitch,
  Switch,
  type Choice,
} from '../ui/Fields.tsx';
export { Form } from '../ui/Form.tsx';
export { LineChart } from '../ui/LineChart.tsx';
export { Prompt } from '../ui/Prompt.tsx';
export { Headline, Result, type Ending } from '../ui/Result.tsx';
export { Scroller } from '../ui/Scroller.tsx';
export { SeatCount, Seats, useComputerOptions, useFirstOptions } from '../ui/Seats.tsx';
export { StartForm } from '../ui/StartForm.tsx';
export { Trailing } from '../ui/Trailing.tsx';
export { classes } from '../ui/classes.ts';
export { land } from '../ui/flights.ts';
export { catchFocus, isPointerInUse, offerFocus } from '../ui/focus.ts';
export { useKeys } from '../ui/keys.ts';
export { uiWords } from '../ui/messages.ts';
export { chooseFirst, ownerAgainst, usePlayers, useSeatCount } from '../ui/players.ts';
export { pressProps, type Press } from '../ui/press.ts';
export { consumePress } from '../ui/repeatedPresses.ts';
export { noteAnswer, profile } from '../ui/profile.ts';
export { createSetting, useLanguage, useText } from '../ui/settings.ts';
export type { Sound } from '../ui/sound.ts';
export { useStore } from '../ui/store.ts';
export { useJob, type Job } from '../ui/useJob.ts';
export { useOnDemand } from '../ui/useOnDemand.ts';

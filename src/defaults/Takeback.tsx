import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { moveFor } from '../../machines/core/policy.ts';
import type { BoardProps } from '../table/page.ts';
import { Banner } from '../ui/Banner.tsx';
import { IconButton } from '../ui/Button.tsx';
import { useText } from '../ui/settings.ts';
import { defaultWords } from './messages.ts';

/** Across devices a takeback is a question to the others. Elsewhere it is among the legal moves. */
export function Takeback({ game, takeback }: BoardProps): ReactNode {
  const words = useText(defaultWords);
  if (!takeback || !moveFor(game, 'takeback')) return null;
  if (takeback.open) return <Banner text={takeback.open.question}>{takeback.open.answers}</Banner>;
  return <IconButton icon={Undo2} label={words.takeBack} onClick={takeback.ask} />;
}

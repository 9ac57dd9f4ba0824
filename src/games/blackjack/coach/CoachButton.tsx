import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton, useOnDemand, useText } from 'spieltisch/react';
import { coachWords } from '../messages/coach.ts';
import type { CoachProps } from './CoachDialog.tsx';

export function CoachButton({
  isIcon,
  ...props
}: CoachProps & { readonly isIcon?: boolean }): ReactNode {
  const { title } = useText(coachWords);
  const [dialog, open] = useOnDemand();
  const onClick = (): void =>
    open(async (onClose) => {
      const { CoachDialog } = await import('./CoachDialog.tsx');
      return <CoachDialog {...props} onClose={onClose} />;
    });
  return (
    <>
      {isIcon ? (
        <IconButton icon={GraduationCap} label={title} onClick={onClick} />
      ) : (
        <Button icon={GraduationCap} onClick={onClick}>
          {title}
        </Button>
      )}
      {dialog}
    </>
  );
}

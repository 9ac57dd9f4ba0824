import { X } from 'lucide-react';
import { useMemo, type ComponentProps, type ReactNode, type ComponentType } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';
import { uiWords } from './messages.ts';
import { useText } from './settings.ts';

/** Any component that draws a small picture, such as one of Lucide's. */
type IconType = ComponentType<{ readonly 'aria-hidden': boolean }>;

interface ButtonProps extends ComponentProps<'button'> {
  readonly tone?: 'plain' | 'accent' | 'quiet' | 'danger';
  readonly icon?: IconType;
  /** Looks off, but can still be pressed, so that the table can say why it is off. */
  readonly unavailable?: boolean;
  /** The key that presses it. */
  readonly shortcut?: string;
}

export function Button(props: ButtonProps): ReactNode {
  const { tone = 'plain', icon: Icon, unavailable, shortcut, className, children, ...rest } = props;
  const picture = useMemo(() => Icon && <Icon aria-hidden />, [Icon]);
  return (
    <button
      type="button"
      className={classes(styles.button, styles[tone], className)}
      data-unavailable={unavailable || undefined}
      aria-keyshortcuts={shortcut}
      {...rest}
    >
      {picture}
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  readonly icon: IconType;
  readonly label: string;
}

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      tone="quiet"
      className={classes(styles.icon, className)}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}

export function CloseButton(props: Pick<ButtonProps, 'ref' | 'onClick'>): ReactNode {
  return <IconButton icon={X} label={useText(uiWords).close} {...props} />;
}

export function ButtonRow({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

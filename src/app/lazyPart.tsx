import {
  createElement,
  lazy,
  useEffect,
  type ComponentType,
  type LazyExoticComponent,
} from 'react';
import { offerReload, type Part } from '../ui/reload.ts';
import { useLoaded } from './loading.ts';

/** A part over or beside the screen. If it fails to load it closes, and the game beneath goes on. */
export function lazyPart<Props extends object>(
  part: Part,
  load: () => Promise<ComponentType<Props>>,
  close: () => void,
): LazyExoticComponent<ComponentType<Props>> {
  function NotLoaded(): null {
    useEffect(() => {
      close();
      offerReload(part);
    }, []);
    return null;
  }
  return lazy(async () => ({ default: await load().catch(() => NotLoaded) }));
}

/** Not `lazy`, which would hold a screen back for 300 ms although it has been fetched already. */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function LazyScreen(props: Props) {
    const Screen = useLoaded(load);
    return Screen && createElement(Screen, props);
  };
}

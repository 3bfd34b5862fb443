import type { Handlers } from '../../../input/actions';
import { useActions } from '../../../input/use-actions';

/** Actions that are heard while the dialog round it is in front. */
export function DialogKeys(handlers: Handlers): null {
  useActions(handlers);
  return null;
}

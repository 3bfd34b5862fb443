import type { CallName } from '../../preload/contract';
import type { LaunchState } from '../launch-state';
import { awardsHandlers } from './awards';
import { cupHandlers } from './cup';
import { familyHandlers } from './family';
import { filesHandlers } from './files';
import type { HandlerContext, Handlers } from './handler';
import { harvestHandlers } from './harvest';
import { rpsHandlers } from './rps';
import { shellHandlers } from './shell';
import { tictactoeHandlers } from './tictactoe';

/** An answer to every call of the contract. Making them opens the games' stores. */
export function allHandlers(
  context: HandlerContext,
  state: LaunchState,
  updateMenu: () => void,
): Handlers<CallName> {
  return {
    ...shellHandlers(context, state, updateMenu),
    ...filesHandlers(context),
    ...familyHandlers(context, updateMenu),
    ...harvestHandlers(context),
    ...rpsHandlers(context),
    ...tictactoeHandlers(context),
    ...cupHandlers(context),
    ...awardsHandlers(context),
  };
}

import type { tictactoeCalls } from '../../preload/calls/tictactoe';
import type { HandlerContext, Handlers } from './handler';

export function tictactoeHandlers(context: HandlerContext): Handlers<keyof typeof tictactoeCalls> {
  void context;
  return {};
}

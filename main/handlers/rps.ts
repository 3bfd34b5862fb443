import type { rpsCalls } from '../../preload/calls/rps';
import type { HandlerContext, Handlers } from './handler';

export function rpsHandlers(context: HandlerContext): Handlers<keyof typeof rpsCalls> {
  void context;
  return {};
}

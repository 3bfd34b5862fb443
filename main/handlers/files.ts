import type { filesCalls } from '../../preload/calls/files';
import type { HandlerContext, Handlers } from './handler';

export function filesHandlers(context: HandlerContext): Handlers<keyof typeof filesCalls> {
  void context;
  return {};
}

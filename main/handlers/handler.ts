import type { BrowserWindow } from 'electron';
import type { GenericSchema } from 'valibot';
import type { Language } from '../../core/settings';
import type { ArgumentOf, CallName, ResultOf } from '../../preload/contract';
import type { Services } from '../services';

export interface HandlerContext {
  services: Services;
  /** The parent of file dialogs. */
  window: BrowserWindow;
  language: () => Language;
}

/** `run` is given only an argument that has passed `schema`. */
export interface Handler<Name extends CallName> {
  schema: GenericSchema<unknown, ArgumentOf<Name>>;
  run: (argument: ArgumentOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>>;
}

export type Handlers<Names extends CallName> = { [Name in Names]: Handler<Name> };

import type { WebContents } from 'electron';
import { getDotPath, safeParse } from 'valibot';
import type { CallName, Events } from '../preload/contract';
import type { Handler, Handlers } from './handlers/handler';

/**
 * The only door from the page. A call is answered if it comes from our own page's top frame and
 * its argument passes the handler's schema. Anything else is a fault in the page, and throws.
 * The answer waits for `saved`, so the page never shows what a crash could take back.
 */
export function answerCalls(
  contents: WebContents,
  origin: string,
  handlers: Handlers<CallName>,
  onFault: (error: unknown) => void,
  saved: () => Promise<void> = () => Promise.resolve(),
): void {
  for (const [name, handler] of Object.entries(handlers)) {
    const { schema, run } = handler as Handler<CallName>;
    contents.ipc.handle(name, async ({ senderFrame }, argument: unknown) => {
      try {
        if (senderFrame !== contents.mainFrame || senderFrame.origin !== origin) {
          throw new Error(`${name} was called from outside the app.`);
        }
        const parsed = safeParse(schema, argument);
        if (parsed.success) {
          const answer = await run(parsed.output);
          await saved();
          return answer;
        }
        const [issue] = parsed.issues;
        throw new TypeError(
          `${name} was given a bad ${getDotPath(issue) ?? 'argument'}: ${issue.message}`,
        );
      } catch (error) {
        onFault(error);
        throw error;
      }
    });
  }
}

export function tell<Name extends keyof Events>(
  contents: WebContents,
  name: Name,
  payload: Events[Name],
): void {
  if (!contents.isDestroyed()) contents.send(`event:${name}`, payload);
}

import type { ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

interface Message {
  id?: number;
  method?: string;
  params?: { sessionId?: string };
  result?: { result?: { value?: unknown } };
}

/**
 * Gives a function that evaluates an expression in the app's page, as soon as there is one. It
 * speaks the DevTools protocol bare, because attaching Playwright costs a good part of a launch.
 */
export async function attachToPage(
  app: ChildProcess,
): Promise<(expression: string) => Promise<unknown>> {
  const [requests, answers] = app.stdio.slice(3) as [Writable, Readable];
  const waiting = new Map<number | string | undefined, (message: Message) => void>();
  const ended = new Promise<never>((_, reject) => {
    app.on('error', reject).on('exit', () => reject(new Error('The app ended early.')));
  });
  const next = (key: number | string): Promise<Message> =>
    Promise.race([new Promise<Message>((resolve) => waiting.set(key, resolve)), ended]);

  let unread = '';
  answers.setEncoding('utf8').on('data', (chunk: string) => {
    const texts = (unread + chunk).split('\0');
    unread = texts.pop() ?? '';
    for (const message of texts.map((text) => JSON.parse(text) as Message)) {
      waiting.get(message.id ?? message.method)?.(message);
    }
  });
  let id = 0;
  const send = (method: string, params: object, sessionId?: string): Promise<Message> => {
    requests.write(`${JSON.stringify({ id: ++id, method, params, sessionId })}\0`);
    return next(id);
  };

  const pages = {
    autoAttach: true,
    waitForDebuggerOnStart: false,
    flatten: true,
    filter: [{ type: 'page' }],
  };
  const [attached] = await Promise.all([
    next('Target.attachedToTarget'),
    send('Target.setAutoAttach', pages),
  ]);
  return async (expression) => {
    const params = { expression, awaitPromise: true, returnByValue: true };
    return (await send('Runtime.evaluate', params, attached.params?.sessionId)).result?.result
      ?.value;
  };
}

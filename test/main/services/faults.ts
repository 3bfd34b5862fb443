import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** Makes one of `fs`'s calls fail for files of that name, until the result is called. */
export function failing(
  call: 'writeFileSync' | 'readFileSync' | 'accessSync' | 'renameSync',
  name: string,
  code: string,
) {
  const real = fs[call] as (...args: unknown[]) => unknown;
  const spy = vi.spyOn(fs, call).mockImplementation(((...args: unknown[]) => {
    if (!path.basename(String(args[0])).startsWith(name)) return real(...args);
    throw Object.assign(new Error(code), { code });
  }) as never);
  const mend = () => spy.mockRestore();
  onTestFinished(mend);
  return mend;
}

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { common } from '../../i18n/common';
import { frontmost } from '../../input/focus';
import { announce } from '../../ui/announce';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { screen } from '../../app/navigation';
import { Floating } from './floating';
import { t } from './notice-strings';
import { ProblemList } from './problem-list';
import { closeDataDialog, dataDialog, isUnsaved, messages, toast } from './state';

const TROUBLE_MS = 10_000;
const DONE_MS = 4000;
/** After this, a player who plays on has had the chance to read it, and it gets out of the way. */
const NOTICED_MS = 3000;

export function Toast(): VNode | null {
  const shown = toast.value;
  const [first, ...others] = shown && 'trouble' in shown ? shown.trouble : [];
  const problem = first?.problems?.first[0];
  const text = shown && 'done' in shown ? shown.done : first?.text;
  const detail = problem ? ` ${t.line(problem.line)}. ${t.problems[problem.code]}.` : '';

  useEffect(() => {
    if (!text) return undefined;
    // A dialog hides the toast from a screen reader.
    if (frontmost() !== document.body) announce(text + detail);
    const dismiss = (): void => void (toast.value = undefined);
    const timer = setTimeout(dismiss, first ? TROUBLE_MS : DONE_MS);
    const shownAt = performance.now();
    const listening = new AbortController();
    const onInput = (): unknown => performance.now() - shownAt > NOTICED_MS && dismiss();
    for (const name of ['keydown', 'pointerdown'])
      window.addEventListener(name, onInput, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [text, detail]);

  if (!text || dataDialog.value) return null;
  return (
    <Floating class={`toast ${first ? 'trouble' : ''}`}>
      <Icon name={first ? 'warning' : 'check'} />
      <p>
        {text + detail}
        {(problem || others.length > 0) && (
          <small class="soft">
            {t.count(messages.value.length)}. {t.seeMore}
          </small>
        )}
      </p>
    </Floating>
  );
}

export function NoticesButton({ brief = false }: { brief?: boolean }): VNode {
  const { length } = messages.value;
  return (
    <Button
      class="notices-button"
      icon="warning"
      onPress={() => (dataDialog.value = { kind: 'notices' })}
    >
      {isUnsaved.value ? t.notSaved : brief ? t.files : t.count(length)}
    </Button>
  );
}

/** Stays once the toast has gone: on the hub for any message, in a game for what is not saved. */
export function Reminder(): VNode | null {
  if (messages.value.length === 0) return null;
  if (screen.value === 'hub') {
    return (
      <aside class="reminder" aria-label={t.title}>
        <NoticesButton brief />
      </aside>
    );
  }
  return isUnsaved.value && !toast.value ? (
    <p class="unsaved-tag" role="status">
      <Icon name="warning" /> {t.notSaved}
    </p>
  ) : null;
}

export function NoticesDialog(): VNode {
  return (
    <Dialog class="data-dialog" title={t.title} onClose={closeDataDialog}>
      <div class="scroll column selectable" role="group" aria-label={t.title} tabIndex={0}>
        {messages.value.map(({ key, text, problems }) => (
          <div key={key} class="well">
            <p>{text}</p>
            {problems && <ProblemList {...problems} />}
          </div>
        ))}
        {messages.value.length === 0 && <p class="well">{t.allWell}</p>}
      </div>
      <div class="buttons">
        <Button look="primary" hint="back" onPress={closeDataDialog}>
          {common.close}
        </Button>
      </div>
    </Dialog>
  );
}

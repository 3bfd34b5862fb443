import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../i18n/common';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { t as shared } from '../strings';
import { t } from './strings';

interface CodeEntryProps {
  onEnter: (text: string) => void;
  onClose: () => void;
}

export function CodeEntry({ onEnter, onClose }: CodeEntryProps): VNode {
  const [text, setText] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    onEnter(text);
  };
  return (
    <Dialog title={t.enterCode} onClose={onClose}>
      <form class="column code-entry" onSubmit={submit}>
        <p>{t.codeNote}</p>
        <input
          type="text"
          aria-label={shared.code}
          spellcheck={false}
          value={text}
          data-main
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <div class="buttons">
          <Button type="submit" look="primary" main={false} icon="play" hint="confirm">
            {t.go}
          </Button>
          <Button hint="back" onPress={onClose}>
            {common.cancel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

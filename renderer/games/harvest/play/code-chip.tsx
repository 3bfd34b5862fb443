import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../../../ui/announce';
import { Button } from '../../../ui/button';
import { t as shared } from '../strings';
import { t } from './strings';

export function CodeChip({ code }: { code: string }): VNode {
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await window.arcade.copyHarvestCode(code);
    setCopied(true);
    announce(t.copied);
  };
  return (
    <p class="code-chip">
      <span class="soft">{shared.code}</span>
      <b class="selectable">{code}</b>
      <Button icon={isCopied ? 'check' : 'copy'} label={t.copy} onPress={() => void copy()} />
    </p>
  );
}

import type { VNode } from 'preact';
import { KEYS, PAD_BUTTONS } from '../../ui/key-hint';
import { t } from './strings';

export function ShortcutTable(): VNode {
  const actions = Object.keys(t.actions) as (keyof typeof t.actions)[];
  return (
    <table>
      <thead>
        <tr>
          <th>{t.action}</th>
          <th>{t.keyboard}</th>
          <th>{t.gamepad}</th>
        </tr>
      </thead>
      <tbody>
        {actions.map((action) => (
          <tr key={action}>
            <th scope="row">{t.actions[action]}</th>
            <td>
              <kbd>{KEYS[action]}</kbd>
            </td>
            <td>{PAD_BUTTONS[action] && <kbd class="gamepad">{PAD_BUTTONS[action]}</kbd>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

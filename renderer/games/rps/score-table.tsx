import type { VNode } from 'preact';
import type { RankedScore } from '../../../preload/payloads/rps';
import { t } from '../../i18n/messages';

const COLUMNS = ['place', 'name', 'mode', 'score', 'best'] as const;

interface ScoreTableProps {
  rows: readonly RankedScore[];
  isOwn: (row: RankedScore) => boolean;
}

export function ScoreTable({ rows, isOwn }: ScoreTableProps): VNode {
  return (
    <table class="rps-table" aria-label={t('rps.scores')}>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`rps.columns.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} aria-current={isOwn(row)}>
            <td>
              <span class="rps-place">{index + 1}</span>
            </td>
            <th scope="row" class="name">
              {row.name}
            </th>
            <td>{t(`rps.modes.${row.mode}`)}</td>
            <td>
              <b>{row.score}</b>
            </td>
            <td>{row.best}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

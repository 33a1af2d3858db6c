import { capitalised } from '@sandtable/battle';
import { nameOf, type Figure } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui';
import styles from '../parts/parts.module.css';
import { isGunfire } from './draft';
import { noShotFor } from './no-shot';
import { afterActions } from './plan';
import type { PlanPreview } from './plan-preview';
import { whyNotFigure } from './tools';
import type { Plan } from './use-plan';
import { actionInWords } from './words';

function whyIdle(plan: Plan, figure: Figure): string {
  const intent = plan.intentOf(figure.id);
  const { tool, atPlace, target } = intent;
  const objection = whyNotFigure(plan.situation.view, figure, tool);
  if (objection) return objection;
  const hindrance =
    target &&
    (isGunfire(tool) || tool === 'melee') &&
    noShotFor(afterActions(plan.situation.view, plan.actions), figure, target, intent);
  if (hindrance) return `${nameOf(plan.situation.view, target)}: ${hindrance.brief.toLowerCase()}`;
  if (atPlace) return 'No place in sight and range';
  if (tool === 'melee') return 'Nobody in reach';
  if (tool === 'grenade' || tool === 'smoke') return 'Needs something to aim at';
  return isGunfire(tool) ? 'No enemy in sight and range' : 'Stays as he is';
}

/** What each figure would do. Choosing one gives him orders of his own. */
export function FigureList({ plan, planPreview }: { plan: Plan; planPreview: PlanPreview }): ReactNode {
  const { situation, draft } = plan;
  return (
    <ul className={styles.figures} aria-label="Figures">
      {situation.actors.map((figure) => {
        const { id, name, morale } = figure;
        const action = planPreview.actions.find((each) => each.figure === id);
        const isSelected = id === draft.selected;
        return (
          <li key={id}>
            <button
              type="button"
              aria-pressed={isSelected}
              onClick={() => plan.setDraft({ ...draft, selected: isSelected ? null : id })}
            >
              <strong>{name}</strong>{' '}
              {morale !== 'bold' && (
                <Badge tone={morale === 'fanatic' ? 'plain' : 'warning'}>{capitalised(morale)}</Badge>
              )}
              <span data-idle={!action}>
                {action
                  ? actionInWords(situation.view, action, planPreview.paths.get(id))
                  : whyIdle(plan, figure)}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

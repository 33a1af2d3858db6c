import { capitalised, listed, type Moment, type Names, type Narration } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import type { Section } from '../rules/refusals';
import type { Event, EventOf } from '../schemas/events';
import type { StandingOrder } from '../schemas/terms';
import type { State } from '../state/state';
import {
  breakingOffInWords,
  narrateCountedHits,
  narrateDeclaration,
  narrateHit,
  narrateHolding,
  narrateKnockout,
  narrateLanding,
  narrateMelee,
  narrateMove,
  narrateShots,
} from './fighting';
import { agreeing, FATES, INJURIES, narrationOf, notable, routine, type Sentence } from './phrases';

function narrateInitiative(
  { side, seized, blue, red }: EventOf<'InitiativeDecided'>,
  names: Names,
): Sentence {
  const counts =
    blue === null || red === null
      ? ''
      : `, with ${Math.max(blue, red)} active combatants to ${Math.min(blue, red)}`;
  return (seized ? notable : routine)(
    'initiative',
    `${names.side(side)} ${seized ? 'seizes' : 'has'} the initiative${counts}.`,
  );
}

function narratePoints(
  { unit, points, change, reason }: EventOf<'CommandPointsChanged'>,
  names: Names,
): Sentence {
  const verb = change > 0 ? 'gains' : reason === 'action' || reason === 'organisation' ? 'spends' : 'loses';
  return routine('command-points', `${names.of(unit)} ${verb} ${Math.abs(change)} CP, and has ${points}.`);
}

function triggerInWords({ when, within }: StandingOrder): string {
  if (when === 'within') return `open fire within ${formatInches(within ?? 0)}`;
  return {
    ask: 'ask before it interrupts',
    never: 'leave the enemy alone',
    killZone: 'open fire on its kill zone',
  }[when];
}

function narrateMorale({ figures, morale, reason }: EventOf<'MoraleChanged'>, names: Names): Sentence {
  const sections = {
    injury: 'morale',
    rally: 'rallying',
    selfRally: 'rallying',
    forcedRally: 'forced-rally',
    corrected: 'corrections',
  } as const;
  const isRally = reason !== 'injury' && reason !== 'corrected';
  const change = isRally
    ? agreeing(figures, 'rallies', 'rally')
    : `${agreeing(figures, 'is', 'are')} ${capitalised(morale)}`;
  return notable(sections[reason], `${listed(figures.map(names.of))} ${change}.`);
}

function sentenceFor(event: Event, names: Names): Sentence {
  const unit = 'unit' in event ? names.of(event.unit) : '';
  const all = (ids: string[]): string => listed(ids.map(names.of));
  switch (event.type) {
    case 'Deployed':
      return routine('deployment', `${names.side(event.side)} has deployed.`);
    case 'TurnBegan':
      return routine('the-turn', `Turn ${event.turn} begins.`);
    case 'StrategicMovementOffered':
      return routine('strategic-movement', `${all(event.units)} may march.`);
    case 'StrategicMovementEnded':
      return routine('strategic-movement', `${names.side(event.side)} marches no more this turn.`);
    case 'MarchBegan':
      return event.distance === null
        ? notable('unit-morale', `${unit} is still Broken, and retreats.`)
        : routine('strategic-movement', `${unit} sets out to march up to ${formatInches(event.distance)}.`);
    case 'InitiativeDecided':
      return narrateInitiative(event, names);
    case 'ObjectiveTaken':
      return notable('victory', `${names.side(event.side)} takes ${names.of(event.objective)}.`);
    case 'BattleEnded':
      return routine('victory', 'The fighting is over.');
    case 'AgendaSaved':
      return routine('the-turn', event.tasks.length > 0 ? 'Play waits for an answer.' : 'Play goes on.');
    case 'SecretConsulted':
      return routine('the-turn', 'What follows could depend on a secret.');

    case 'UnitWaited':
      return routine('operations', `${unit} ${event.banked ? 'waits and plans' : 'passes'}.`);
    case 'ActivationBegan':
      return routine('operations', `${unit} is activated.`);
    case 'ActivationEnded':
      return routine('operations', `${unit} has finished.`);
    case 'CommandPointsChanged':
      return narratePoints(event, names);
    case 'LeaderLost': {
      const next =
        event.rating > 0
          ? `The next will have a Command Rating of ${event.rating}`
          : 'Nobody can replace him';
      return notable('breveting', `${unit} has lost its leader. ${next}.`);
    }
    case 'LeaderBrevetted':
      return notable('breveting', `${names.of(event.figure)} is brevetted to lead ${unit}.`);
    case 'CommandTaken':
      return notable('breveting', `The new leader of ${unit} takes command.`);
    case 'UnitsConsolidated':
      return notable('consolidation', `${unit} is consolidated, taking in ${all(event.units)}.`);
    case 'UnitDetached':
      return notable('detachment', `${names.of(event.detached)} is detached from ${unit}.`);
    case 'UnitsReorganised':
      return notable(
        'reorganisation',
        `${unit} reorganises ${all(event.parts)} under ${names.of(event.into)}.`,
      );
    case 'RanksChecked':
      return routine('stragglers', `All of ${unit} are within Command Distance.`);
    case 'UnitEliminated':
      return notable('units-and-formations', `${unit} is no more.`);
    case 'StandingOrderSet':
      return routine('standing-orders', `${unit} will ${triggerInWords(event.order)}.`);

    case 'ActionDeclared':
      return narrateDeclaration(event, names);
    case 'FiguresMoved':
      return narrateMove(event, names);
    case 'UnitRevealed': {
      const how = {
        spotted: 'is spotted',
        attacking: 'springs from hiding',
        harmed: 'is flushed from hiding',
      };
      return notable('hidden-units', `${unit} ${how[event.reason]}.`);
    }
    case 'ShotsFired':
      return narrateShots(event, names);
    case 'ShotsLost':
      return routine('weapons-fire', `${names.of(event.figure)} has no target left.`);
    case 'HitResolved':
      return narrateHit(event, names);
    case 'HitsCounted':
      return narrateCountedHits(event, names);
    case 'WarheadLanded':
      return narrateLanding(event);
    case 'BlastSuffered':
      return notable('explosives', `The blast catches ${names.of(event.figure)}: ${INJURIES[event.injury]}.`);
    case 'KnockoutRolled':
      return narrateKnockout(event, names);
    case 'SmokeLaid':
      return notable('smoke', `Smoke spreads, and will last to the end of turn ${event.lastTurn}.`);
    case 'SmokeCleared':
      return routine('smoke', 'A cloud of smoke clears.');
    case 'MeleeLeft':
      return routine('melee', breakingOffInWords(event.figures, names));
    case 'MeleeFought':
      return narrateMelee(event, names);
    case 'FigureRemoved':
      return notable(FATES[event.fate][0], `${names.of(event.figure)} of ${unit} ${FATES[event.fate][1]}.`);

    case 'InterruptPrepared':
      return notable('preparing-an-interrupt', `${unit} prepares an interrupt.`);
    case 'ReserveLost':
      return routine('preparing-an-interrupt', `${unit} is no longer prepared to interrupt.`);
    case 'FireHeld':
      return narrateHolding(event, names);
    case 'InterruptDeclined':
      return routine('interrupts', `${unit} lets ${names.of(event.against)} go.`);
    case 'InterruptBegan':
      return notable(
        'interrupts',
        `${unit} makes a ${event.prepared ? 'prepared' : 'ragged'} interrupt against ${names.of(event.against)}.`,
      );
    case 'InterruptResolved':
      return notable(
        'resolving-an-interrupt',
        `The interrupt ${event.successful ? 'stops' : 'fails to shake'} ${names.of(event.against)}.`,
      );
    case 'StoodFast':
      return routine('taking-cover', `${unit} stays as it is.`);

    case 'MoraleChanged':
      return narrateMorale(event, names);
    case 'UnitMoraleChanged': {
      const section: Section = event.reason === 'leaderless' ? 'breveting' : 'unit-morale';
      return notable(
        section,
        `${unit} is ${event.reason === 'steadied' ? 'steadied to ' : ''}${capitalised(event.morale)}.`,
      );
    }
    case 'ShakenAbandoned': {
      const { lagging } = event;
      const laggards =
        lagging.length > 0 ? ` ${all(lagging)} ${agreeing(lagging, 'hangs', 'hang')} back.` : '';
      return notable('abandonment', `${unit} presses on without its Shaken men.${laggards}`);
    }
    case 'RallyForced':
      return notable('forced-rally', `${unit} ${event.obeyed ? 'falls into line' : 'mutinies'}.`);
  }
}

export function narrate(event: Event, names: Names): Narration {
  return narrationOf(event, sentenceFor(event, names));
}

const PHASES: Record<State['phase'], string> = {
  deployment: 'Deployment',
  strategicMovement: 'Strategic movement',
  operations: 'Operations',
  over: 'End',
};

export function moment({ turn, phase }: State): Moment {
  return { turn, label: PHASES[phase] };
}

import type { Battlefield } from '../battlefield/battlefield';
import type { ActionTask } from '../schemas/tasks';
import { membersOf, type KnownState } from '../state/state';
import { landWarhead } from './explosives';
import { resolveBullets, resolveFireAtPlace, rollToHit, volleysOf, type Volley } from './fire';
import { revealUnit } from './hidden-units';
import { isHopeless, netOdds } from './odds-of-hitting';
import type { Play } from './play';
import { diceForSalvo, salvosOf } from './salvos';
import { aftermath } from './unit-morale';

function shoot(play: Play, field: Battlefield, task: ActionTask, salvo: Volley[]): void {
  const dice = diceForSalvo(play, salvo);
  for (const volley of dice.together ? [dice.together] : salvo) {
    const { firer, target, weapon, count, measured } = volley;
    const isWarhead = weapon.blast || weapon.smoke;
    // A warhead is already on its way when an earlier shot drops its target.
    if (!measured || (!isWarhead && target && play.figure(target.id).fate)) {
      play.emit({ type: 'ShotsLost', unit: firer.unit, figure: firer.id, count });
      continue;
    }
    task.attacked ||= Boolean(target);
    const roll = rollToHit(play, volley, measured.shot, dice.toHit);
    if (isWarhead) {
      for (let shot = 0; shot < count; shot++)
        landWarhead(play, volley, measured.path, shot < roll.successes);
    } else if (target) {
      resolveBullets(play, volley, roll, measured.path, dice.location);
    } else {
      resolveFireAtPlace(play, field, volley, roll);
    }
  }
}

function isWasted(state: KnownState, { weapon, measured }: Volley): boolean {
  return !measured || isHopeless(state, weapon, netOdds(state.tables, measured.shot));
}

function closeForMelee(play: Play, task: ActionTask): void {
  const declared = task.deeds
    .filter(({ kind, figure }) => kind === 'melee' && !play.figure(figure).fate)
    .map(({ figure, targets: [defender = ''] }) => ({ attacker: figure, defender }));
  const attacks = play.field.inContact(declared.filter(({ defender }) => !play.figure(defender).fate));
  for (const { attacker } of declared.filter((attack) => !attacks.includes(attack))) {
    play.emit({ type: 'ShotsLost', unit: task.unit, figure: attacker, count: 1 });
  }
  if (attacks.length === 0) return;
  task.attacked = true;
  // Leaders who fell to the shooting are replaced before the blows are struck.
  play.agenda.splice(play.agenda.indexOf(task) + 1, 0, { type: 'MeleeTask', attacks });
}

/** Once everybody has moved: shots, then grenades, then their effect on morale, then blows. */
export function strike(play: Play, task: ActionTask): void {
  task.deeds = task.deeds.filter(({ figure }) => !play.figure(figure).fate);
  if (task.deeds.every(({ kind }) => kind === 'move' || kind === 'doubleTime')) return;
  revealUnit(play, task.unit, 'attacking');
  const { state: before, field } = play;
  const volleys = volleysOf(before, field, task.deeds);
  if (task.deeds.some(({ bestShots }) => bestShots) && volleys.every((volley) => isWasted(before, volley)))
    field.warnOfWastedFire(play.unit(task.unit));
  for (const salvo of salvosOf(play, volleys)) shoot(play, field, task, salvo);
  // A grenade thrown at a spot attacks the interrupted unit only if it tells on somebody in it.
  const victims = task.against ? membersOf(before, task.against) : [];
  task.attacked ||= victims.some((figure) => play.figure(figure.id) !== figure);
  aftermath(play, before);
  closeForMelee(play, task);
}

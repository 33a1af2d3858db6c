import type { Matter } from '@sandtable/battle';
import { interrupts, successor } from '../bot/tactical/doctrine';
import { tacticalDoctrine } from '../bot/tactical/tactical-bot';
import type { PhoenixCommand } from '../ruleset';

export const reactions: Matter<PhoenixCommand>[] = [
  {
    id: 'interrupts',
    name: 'Interrupts',
    choices: [
      {
        id: 'goodShots',
        name: 'Keep a reserve for a good volley',
        effect:
          'Takes any free volley that can hit. A prepared unit holds its fire until it expects about 0.6 hits.',
        answers: (view, prompt) =>
          prompt.type === 'InterruptPrompt' ? interrupts(tacticalDoctrine, view, prompt) : [],
      },
      {
        id: 'anyShot',
        name: 'Take any volley',
        effect: 'Fires as soon as it can hit, even if that spends its reserve CP.',
        answers: (view, prompt) =>
          prompt.type === 'InterruptPrompt'
            ? interrupts({ ...tacticalDoctrine, worthTheReserve: 0 }, view, prompt)
            : [],
      },
    ],
  },
  {
    id: 'cover',
    name: 'When stopped by an interrupt',
    choices: [
      {
        id: 'takeCover',
        name: 'Take cover',
        effect: 'Figures run to cover that is near, and the rest lie prone.',
        answers: (_, prompt) =>
          prompt.type === 'TakeCoverPrompt' ? [{ type: 'TakeCover', unit: prompt.unit }] : [],
      },
      {
        id: 'standFast',
        name: 'Stand fast',
        effect: 'Figures stay as they are.',
        answers: (_, prompt) =>
          prompt.type === 'TakeCoverPrompt' ? [{ type: 'StandFast', unit: prompt.unit }] : [],
      },
    ],
  },
  {
    id: 'melee',
    name: 'Melee',
    choices: [
      {
        id: 'stand',
        name: 'Stand',
        effect: 'Harder to hit, but gives a free blow if they later move away or fire.',
        answers: (_, prompt) => (prompt.type === 'MeleePrompt' ? [{ type: 'AnswerMelee' }] : []),
      },
      {
        id: 'escape',
        name: 'Escape',
        effect: 'Much easier to hit now, but free to move or fire afterwards.',
        answers: (_, prompt) =>
          prompt.type === 'MeleePrompt'
            ? [{ type: 'AnswerMelee', escaping: prompt.attacks.map(({ defender }) => defender) }]
            : [],
      },
    ],
  },
  {
    id: 'brevet',
    name: 'When a leader falls',
    choices: [
      {
        id: 'central',
        name: 'The most central figure leads',
        effect: 'That leaves the fewest outside the Command Distance.',
        answers: (view, prompt) => (prompt.type === 'BrevetPrompt' ? successor(view, prompt) : []),
      },
    ],
  },
];

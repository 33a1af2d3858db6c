# yaml-language-server: $schema=../../../../../schemas/phoenix-command.lesson.json
title: Keep their nerve
goal: Make your shaken team fit to fight again.

scenario:
  ruleset: phoenix-command
  id: rallying
  name: Pinned down
  summary: A lesson, with invented forces and fixed dice.
  options: { hiddenCommandPoints: false }
  turns: 8
  strategicMove: 0
  map:
    width: 30
    depth: 20
    terrain:
      - { kind: field, points: [[13, 13], [27, 12.5], [27.5, 19], [13.5, 19]] }
      - { kind: road, points: [[0, 3], [15, 3.5], [30, 2.5]] }
      - { kind: broken, name: Rubble, points: [[5, 6], [8.3, 5.5], [8.6, 10], [8.3, 14.5], [5, 14]] }
      - { kind: building, points: [[24, 6], [29, 6], [29, 11], [24, 11]] }
  sides:
    blue:
      name: First Squad
      edge: west
      units:
        - id: alpha
          name: Alpha Team
          grade: line
          commandRating: 4
          commandPoints: 3
          weapons: [m16]
          figures:
            - { name: Eric, at: { x: 9.6, y: 10 } }
            - { name: Alan, at: { x: 10.2, y: 8.5 } }
            - { name: Bob, at: { x: 10.2, y: 11.5 } }
            - { name: Chuck, at: { x: 9.6, y: 7 } }
    red:
      name: Local Militia
      edge: east
      units:
        - id: guards
          name: Guards
          grade: green
          commandRating: 3
          prepared: true
          weapons: [akm]
          figures:
            - { name: Marek, at: { x: 24.8, y: 7.5 } }
            - { name: Pavel, at: { x: 24.8, y: 9.5 } }

dice:
  - { roll: Hold fire, faces: [1] }
  - { roll: Abandonment, faces: [1] }
  - { roll: fires at, side: red, faces: [1, 8] }
  - { roll: fires at, faces: [9] }
  - { roll: Hit location, faces: [2] }
opening:
  - { by: red, order: { type: Deploy } }
  - { by: blue, order: { type: Deploy } }
  - by: blue
    order:
      type: Act
      unit: alpha
      actions:
        - { figure: alpha-1, kind: move, path: [{ x: 1500, y: 1000 }] }
        - { figure: alpha-2, kind: move, path: [{ x: 1560, y: 850 }] }
        - { figure: alpha-3, kind: move, path: [{ x: 1560, y: 1150 }] }
        - { figure: alpha-4, kind: move, path: [{ x: 1500, y: 700 }] }
  - by: red
    order:
      type: Interrupt
      unit: guards
      actions:
        - { figure: guards-1, kind: disciplinedFire, targets: [alpha-2, alpha-2] }
        - { figure: guards-2, kind: disciplinedFire, targets: [alpha-3, alpha-3] }
habits: [{ type: Pass, unit: guards }]

steps:
  - say: >-
      The Guards interrupted your move. Two grazes left Alan and Bob Shaken, which is half the team, so it has stopped
      and lost its CP. It may still dash for cover, for free.
    do: Press **Take cover**.
    until: [{ type: TakeCover }]
    solution: [{ type: TakeCover, unit: alpha }]
    mistakes:
      - when: { type: StandFast }
        say: They are still standing in the open. Cover costs nothing, and makes them much harder to hit.
        example: [{ type: StandFast, unit: alpha }]

  - say: >-
      A Shaken figure cannot move, and another graze would panic it. Mending this takes 2 CP: one to steady the team, and
      one to rally the figures.
    do: Press **Bank a CP**.
    until: [{ type: CommandPointsChanged, unit: alpha, points: 1, reason: banked }]
    solution: [{ type: Accumulate, unit: alpha }]

  - say: That is 1 CP. Steadying the team now would not last, as half its figures would still be Shaken.
    do: Press **Bank a CP** once more.
    until: [{ type: CommandPointsChanged, unit: alpha, points: 2, reason: banked }]
    solution: [{ type: Accumulate, unit: alpha }]
    mistakes:
      - when: { type: SteadyUnit }
        say: With half its figures still Shaken, the team was Shaken again by the next turn. Bank both CP first.
        example: [{ type: SteadyUnit, unit: alpha }]

  - say: A Shaken team can do nothing else until its leader steadies it. This needs no roll.
    do: Press **Steady Alpha Team**.
    until: [{ type: SteadyUnit }]
    solution: [{ type: SteadyUnit, unit: alpha }]

  - say: One more CP makes every Shaken figure Bold again.
    do: Press **Rally the Shaken**.
    until: [{ type: RallyShaken }]
    solution: [{ type: RallyShaken, unit: alpha }]
    mistakes:
      - when: { type: Act }
        say: Half the team is still Shaken, so all of it is Shaken again by the next turn. Rally before you act.
        example: [{ type: Act, unit: alpha, actions: [{ figure: alpha-1, kind: move, prone: true }] }]

learnt: >-
  Take cover, bank, steady, rally. Whatever a team needs is offered above its actions. If its leader falls, you choose
  another, who must bank a CP and spend it to take command.

# yaml-language-server: $schema=../../../../../schemas/armour-battles.lesson.json
title: Win the battle
goal: It is the last turn. Take the crossroads, and win.

scenario:
  ruleset: armour-battles
  id: winning
  name: The last turn
  summary: A lesson, with invented forces and fixed dice.
  turnLimit: 1
  map:
    width: 36
    depth: 24
    terrain:
      - { kind: field, points: [[2, 17], [13, 16.5], [13.5, 22], [2.5, 22.5]] }
      - { kind: road, points: [[0, 12.5], [20, 12], [36, 11.5]] }
      - { kind: road, points: [[20.5, 0], [20, 12], [19.5, 24]] }
      - { kind: building, points: [[21.8, 5], [25, 5], [25, 7.4], [21.8, 7.4]] }
      - { kind: building, points: [[15, 4.5], [18.2, 4.5], [18.2, 6.8], [15, 6.8]] }
      - { kind: building, points: [[21.5, 16.5], [24.5, 16.5], [24.5, 19], [21.5, 19]] }
      - { kind: woods, points: [[27, 15], [31, 13.5], [36, 14], [36, 18], [31, 18.5], [30, 24], [26.5, 24]] }
  objectives: [{ id: crossroads, name: The crossroads, x: 20, y: 12, worth: 3, holder: red }]
  sides:
    blue:
      name: US Company
      edge: west
      commandDice: 1
      morale: 6
      units:
        - { id: sherman-1, name: Sherman 1, type: m4-75, at: { x: 10.5, y: 10.2 } }
        - { id: sherman-2, name: Sherman 2, type: m4-75, at: { x: 10.5, y: 14 } }
    red:
      name: German Company
      edge: east
      deployDepth: 16
      commandDice: 1
      morale: 6
      units:
        - { id: panzer, name: Panzer, type: panzer-iv, at: { x: 22.5, y: 12 } }
        - { id: stug, name: StuG, type: stug-iii, at: { x: 33.5, y: 21.5 } }

dice:
  - { roll: Command Dice, side: blue, faces: [5] }
  - { roll: Command Dice, side: red, faces: [2] }
  - { roll: Movement, faces: [5] }
  - { roll: Anti-Tank Dice, faces: [5, 5, 2, 5, 1, 4, 3] }
  - { roll: Reaction Check, faces: [4, 2, 3, 1, 3] }
  - { roll: Army Morale loss, faces: [4] }
opening:
  - { by: red, order: { type: Deploy } }
  - { by: blue, order: { type: Deploy } }
  - { by: umpire, order: { type: SetMarkers, unit: panzer, disruption: 1, fired: true } }
habits: [{ type: Defend }, { type: EndPulse }, { type: HoldFire }]

steps:
  - say: >-
      Every tank lost costs its side Army Morale, and a side with none left is beaten. Otherwise the larger share kept
      after the last turn wins: that is the score at the top. You have one die left.
    do: Press **Activate 2 units**.
    until: [{ type: GroupActivated, order: moveAndFire, moves: 1, units: [sherman-1, sherman-2] }]
    solution: [{ type: Activate, leader: sherman-1, units: [sherman-2] }]
    mistakes:
      - when: { type: Activate }
        say: You will need both tanks, and **One move** to reach the crossroads.
        example: [{ type: Activate, leader: sherman-1, units: [sherman-2], moves: 0 }]
      - when: { type: EndPulse }
        say: The enemy held the crossroads at the end, which took 3 off your Army Morale and lost you the battle.
        example: [{ type: EndPulse }]

  - say: >-
      An objective in enemy hands counts against your Army Morale at the end: 3, for this crossroads. You cannot take it
      while the Panzer is within 4 inches of it.
    do: Press **Fire at Panzer**.
    until: [{ type: UnitDispersed, unit: panzer }]
    solution: [{ type: Fire, unit: sherman-1, target: panzer }]
    mistakes:
      - when: { type: Move }
        say: Fire first. Then you will know whether the crossroads is clear before you use up a move.
        example: [{ type: Move, unit: sherman-1, path: [{ x: 1400, y: 1020 }] }]

  - say: >-
      That cost the enemy 2 Army Morale, but they still hold the crossroads. It changes hands at the end of a turn, if
      only you have a tank within 4 inches.
    do: Pick a place in the purple ring and press **Move**. Then press **End activation**.
    ring: { x: 20, y: 12, radius: 4 }
    until: [{ type: GameEnded, result: { winner: blue } }]
    allow: [{ type: Move }]
    solution: [{ type: Move, unit: sherman-2, path: [{ x: 1900, y: 1250 }] }, { type: EndActivation }]
    mistakes:
      - when: { type: GameEnded }
        say: >-
          Nobody took the crossroads, so it counted against you: 3 of your 6 Army Morale left, against their 4. Get a
          tank into the ring before the turn ends.
        example: [{ type: EndActivation }]

learnt: >-
  Win by breaking the enemy’s Army Morale, or by keeping more of your own and holding the objectives when the last turn
  ends. You know enough to play: against a bot, **Hint** suggests an order whenever you are unsure.

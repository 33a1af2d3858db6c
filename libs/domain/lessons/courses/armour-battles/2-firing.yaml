# yaml-language-server: $schema=../../../../../schemas/armour-battles.lesson.json
title: Get close, and hit the flank
goal: Knock out the Panzer.

scenario:
  ruleset: armour-battles
  id: firing
  name: One Panzer, two ways
  summary: A lesson, with invented forces and fixed dice.
  turnLimit: 3
  map:
    width: 36
    depth: 24
    terrain:
      - { kind: field, points: [[3, 14], [13, 13.5], [13.5, 21], [3.5, 21.5]] }
      - { kind: road, points: [[0, 7.5], [14, 7], [26, 6], [36, 6.5]] }
      - { kind: woods, points: [[20, 13], [23, 11.5], [26.5, 12.5], [26.5, 15.5], [23, 16.5], [20.5, 15.5]] }
      - { kind: building, points: [[28, 1.5], [32, 1.5], [32, 4], [28, 4]] }
  sides:
    blue:
      name: US Company
      edge: west
      commandDice: 3
      units:
        - { id: sherman-1, name: Sherman 1, type: m4-75, at: { x: 5, y: 7 } }
        - { id: sherman-2, name: Sherman 2, type: m4-75, at: { x: 5, y: 19 } }
    red:
      name: German Company
      edge: east
      deployDepth: 14
      commandDice: 2
      morale: 6
      units:
        - { id: panzer, name: Panzer, type: panzer-iv, at: { x: 24, y: 6.2 } }
        - { id: stug, name: StuG, type: stug-iii, reserve: true }

dice:
  - { roll: Command Dice, side: blue, faces: [5, 5, 2] }
  - { roll: Command Dice, side: red, faces: [3, 2] }
  - { roll: Movement, faces: [5] }
  - { roll: Anti-Tank Dice, faces: [5, 3, 4, 2, 1, 5, 3] }
  - { roll: Reaction Check, faces: [4, 2, 5, 1, 3] }
  - { roll: Army Morale loss, faces: [4] }
opening:
  - { by: red, order: { type: Deploy } }
  - { by: blue, order: { type: Deploy } }
  - { by: umpire, order: { type: PlaceUnit, unit: sherman-2, pose: { x: 2650, y: 1900, facing: 45 } } }
  - { by: umpire, order: { type: SetMarkers, unit: panzer, fired: true } }
  - { by: blue, order: { type: PlayChain, face: 5 } }
habits: [{ type: Defend }, { type: PlayChain, face: 3 }, { type: EndPulse }]

steps:
  - say: >-
      The order that moves a tank also lets it fire, once in a turn. The Panzer has had its shot, so it cannot
      answer. Try it from the front first.
    do: Press **Activate 1 unit**, with Sherman 1 as the command unit.
    until: [{ type: GroupActivated, order: moveAndFire, units: [sherman-1], moves: 1 }]
    solution: [{ type: Activate, leader: sherman-1 }]
    mistakes:
      - when: { type: Activate, leader: sherman-2 }
        say: Sherman 2 will have its turn. Pick Sherman 1 on the map, to see what a long shot does.
        example: [{ type: Activate, leader: sherman-2 }]
      - when: { type: Activate }
        say: Leave it on **One move**. It costs one die, and Sherman 2 will need the other.
        example: [{ type: Activate, leader: sherman-1, moves: 2 }]

  - say: >-
      You roll 7 dice, and each 4 or more is a hit. This is long range, so you need 5s. The target then rolls to
      cancel your hits.
    do: Press **Fire at Panzer**, then **End activation**.
    until: [{ type: Fire, unit: sherman-1 }, { type: ActivationEnded }]
    allow: [{ type: Fire }]
    solution: [{ type: Fire, unit: sherman-1, target: panzer }, { type: EndActivation }]
    mistakes:
      - when: { type: Move }
        say: Moving closer is a good instinct. This once, fire from where you stand, to compare the two shots.
        example: [{ type: Move, unit: sherman-1, path: [{ x: 1200, y: 700 }] }]
      - when: { type: EndActivation }
        say: That ended the order with the shot unused. Fire first.
        example: [{ type: EndActivation }]

  - say: >-
      Two hits, and both were cancelled. Short range makes a shot 1 easier, and so does a flank. Sherman 2 is
      already round the side, but the wood blocks its view.
    do: Press **Activate 1 unit** for Sherman 2.
    until: [{ type: GroupActivated, order: moveAndFire, units: [sherman-2], moves: 1 }]
    solution: [{ type: Activate, leader: sherman-2 }]
    mistakes:
      - when: { type: Activate, moves: 0 }
        say: Sherman 2 cannot see through the wood, so it needs **One move**.
        example: [{ type: Activate, leader: sherman-2, moves: 0 }]
      - when: { type: EndPulse }
        say: You had a die left, and Sherman 2 had not acted. Spend it.
        example: [{ type: EndPulse }]

  - say: From the ring you will need only 2s. Plan the move, and the panel shows the odds from there.
    do: Pick a place in the purple ring, then press **Move and fire at Panzer**.
    ring: { x: 28.6, y: 11.4, radius: 1.5 }
    until: [{ type: UnitDispersed, unit: panzer }]
    allow: [{ type: UnitMoved, track: { pose: $ring } }]
    solution:
      - { type: Move, unit: sherman-2, path: [{ x: 2860, y: 1140 }] }
      - { type: Fire, unit: sherman-2, target: panzer }
    mistakes:
      - when: { type: Move }
        say: Aim for the ring, which is at short range and clear of the trees.
        example: [{ type: Move, unit: sherman-2, path: [{ x: 3300, y: 2000 }] }]
      - when: { type: EndActivation }
        say: That ended the order with the shot unused. A tank can fire after it has moved.
        example: [{ type: Move, unit: sherman-2, path: [{ x: 2860, y: 1140 }] }, { type: EndActivation }]

learnt: >-
  The dice fell the same both times, but the second shot needed 2s and not 5s. Each hit that is not cancelled is a
  Disruption Point, and three of those disperse a tank.

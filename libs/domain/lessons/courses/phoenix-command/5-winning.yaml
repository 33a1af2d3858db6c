# yaml-language-server: $schema=../../../../../schemas/phoenix-command.lesson.json
title: Win the battle
goal: It is the last turn. Cross the lane, take the well, and win.

scenario:
  ruleset: phoenix-command
  id: winning
  name: The last turn
  summary: A lesson, with invented forces and fixed dice.
  options: { hiddenCommandPoints: false }
  turns: 1
  strategicMove: 0
  objectives: [{ id: well, name: the well, at: { x: 20.5, y: 15.5 }, radius: 3, points: 6, heldBy: red }]
  map:
    width: 30
    depth: 20
    terrain:
      - { kind: road, points: [[15, 0], [15, 20]] }
      - { kind: building, points: [[6, 3], [13.9, 3], [13.9, 11], [6, 11]] }
      - { kind: building, points: [[16.1, 3], [25, 3], [25, 11], [16.1, 11]] }
      - { kind: woods, points: [[0, 13], [4, 13.5], [6, 17], [5, 20], [0, 20]] }
      - { kind: field, points: [[25, 13], [30, 13], [30, 20], [25.5, 20]] }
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
            - { name: Eric, at: { x: 10.5, y: 15.5 }, weapons: [m16, smoke-grenade] }
            - { name: Alan, at: { x: 10.5, y: 14 } }
            - { name: Bob, at: { x: 10.5, y: 17 } }
    red:
      name: Local Militia
      edge: east
      units:
        - id: gunner
          name: Gunner
          grade: line
          commandRating: 3
          prepared: true
          weapons: [light-machine-gun]
          figures: [{ name: Ilya, at: { x: 15, y: 1.5 } }]

dice:
  - { roll: Hold fire, faces: [1] }
  - { roll: throws, faces: [0] }
  - { roll: fires at, faces: [1, 8] }
  - { roll: Hit location, faces: [8] }
opening:
  - { by: red, order: { type: Deploy } }
  - { by: blue, order: { type: Deploy } }
habits:
  - {
      type: Interrupt,
      unit: gunner,
      actions: [{ figure: gunner-1, kind: disciplinedFire, targets: [alpha-1] }],
    }
  - {
      type: Interrupt,
      unit: gunner,
      actions: [{ figure: gunner-1, kind: disciplinedFire, targets: [alpha-2] }],
    }
  - {
      type: Interrupt,
      unit: gunner,
      actions: [{ figure: gunner-1, kind: disciplinedFire, targets: [alpha-3] }],
    }
  - { type: Pass, unit: gunner }

steps:
  - say: >-
      After the last turn, each side scores its objectives and 1 for each enemy figure out of play. The well is worth 6,
      and the enemy holds it. A prepared Gunner is watching the lane, but nobody can see through smoke.
    do: Press **Smoke**, pick the middle of the purple ring, then press **Go**.
    ring: { x: 15, y: 12.3, radius: 1 }
    until: [{ type: Act, actions: [{ at: $ring }] }, { type: SmokeLaid }]
    solution:
      [{ type: Act, unit: alpha, actions: [{ figure: alpha-1, kind: throw, at: { x: 1500, y: 1230 } }] }]
    mistakes:
      - when: { type: InterruptBegan }
        say: The Gunner was waiting for that. Block the lane with smoke before anybody steps into it.
        example:
          - {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-2, kind: doubleTime, path: [{ x: 2000, y: 1400 }] }],
            }
      - when: { type: SmokeLaid }
        say: The Gunner might see past that. Put the smoke in the ring, where it fills the lane.
        example:
          [{ type: Act, unit: alpha, actions: [{ figure: alpha-1, kind: throw, at: { x: 1100, y: 1900 } }] }]
      - when: { type: BattleEnded }
        say: That was the last turn, and the enemy still held the well. CP are worth nothing at the end, so spend them.
        example: [{ type: Accumulate, unit: alpha }]

  - say: Now the Gunner can see nothing, and so cannot interrupt.
    do: Press **Double-time**, pick a place in the purple ring, then press **Go**.
    ring: { x: 20.5, y: 15.5, radius: 3 }
    until: [{ type: FiguresMoved, steps: [{ figure: alpha-1, pose: $ring }] }]
    solution:
      - type: Act
        unit: alpha
        actions:
          - { figure: alpha-1, kind: doubleTime, path: [{ x: 2000, y: 1550 }] }
          - { figure: alpha-2, kind: doubleTime, path: [{ x: 2000, y: 1400 }] }
          - { figure: alpha-3, kind: doubleTime, path: [{ x: 2000, y: 1700 }] }
    mistakes:
      - when: { type: Act }
        say: The team stopped short of the well. **Double-time** gets it there with one CP.
        example:
          [
            {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: move, path: [{ x: 1600, y: 1550 }] }],
            },
          ]

  - say: An objective changes hands at the end of a turn, if only you have a figure near it. Your last CP is not needed.
    do: Press **Finish**.
    until: [{ type: ObjectiveTaken, side: blue }, { type: BattleEnded }]
    solution: [{ type: EndActivation, unit: alpha }]

learnt: >-
  Win by holding the objectives when the last turn ends, and by losing fewer figures than the enemy. You know enough to
  play: against a bot, **Hint** suggests an order whenever you are unsure.

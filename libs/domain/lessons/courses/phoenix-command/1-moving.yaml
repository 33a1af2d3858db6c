# yaml-language-server: $schema=../../../../../schemas/phoenix-command.lesson.json
title: Save up, then go
goal: Get your team across the field to the wall.

scenario:
  ruleset: phoenix-command
  id: moving
  name: Across the field
  summary: A lesson, with invented forces and fixed dice.
  options: { hiddenCommandPoints: false }
  turns: 6
  strategicMove: 0
  map:
    width: 30
    depth: 20
    terrain:
      - { kind: field, points: [[3, 1.5], [16, 1], [16.5, 5], [3.5, 5.5]] }
      - { kind: woods, points: [[0, 15], [5, 15.5], [9, 18], [9, 20], [0, 20]] }
      - { kind: road, points: [[23.5, 0], [23, 10], [23.5, 20]] }
      - { kind: lowWall, points: [[21.5, 4], [21.5, 16]] }
      - { kind: building, points: [[24.8, 0], [27, 0], [27, 8], [24.8, 8]] }
  sides:
    blue:
      name: First Squad
      edge: west
      zone: [[0, 6], [6, 6], [6, 14], [0, 14]]
      units:
        - id: alpha
          name: Alpha Team
          grade: line
          commandRating: 4
          commandPoints: 1
          weapons: [m16]
          figures:
            - { name: Eric, at: { x: 4, y: 10 } }
            - { name: Alan, at: { x: 4, y: 8.3 } }
            - { name: Bob, at: { x: 4, y: 11.7 } }
    red:
      name: Local Militia
      edge: east
      units:
        - id: sentry
          name: Sentry
          grade: green
          commandRating: 2
          weapons: [akm]
          figures: [{ name: Marek, at: { x: 28.5, y: 2 } }]

opening:
  - { by: red, order: { type: Deploy } }
habits: [{ type: Pass, unit: sentry }, { type: DeclineInterrupt, unit: sentry }]

steps:
  - say: You command the blue team. Every battle starts with setting up, and the places on offer will do.
    do: Press **Deploy as shown**.
    until: [{ type: TurnBegan }]
    solution: [{ type: Deploy }]

  - say: >-
      A Command Point (CP) buys one action for the whole team. Each turn, a team either banks one more or spends what it
      has. You have 1, and the wall is two actions away.
    do: Press **Bank a CP**.
    until: [{ type: Accumulate }]
    solution: [{ type: Accumulate, unit: alpha }]
    mistakes:
      - when: { type: Act }
        say: That spent your only CP, and left the team in the open until it can bank another. Save up first.
        example:
          [
            {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: move, path: [{ x: 700, y: 1000 }] }],
            },
          ]
      - when: { type: Pass }
        say: Passing keeps your CP but gains none. Bank one.
        example: [{ type: Pass, unit: alpha }]

  - say: Now you have 2 CP, and the team with the most goes first. A move is up to 6 inches, and the team keeps its shape.
    do: Pick a place in the purple ring, then press **Go**.
    ring: { x: 9.5, y: 10, radius: 1.5 }
    until:
      [
        { type: Act, actions: [{ kind: move }] },
        { type: FiguresMoved, steps: [{ figure: alpha-1, pose: $ring }] },
      ]
    solution:
      - type: Act
        unit: alpha
        actions:
          - { figure: alpha-1, kind: move, path: [{ x: 950, y: 1000 }] }
          - { figure: alpha-2, kind: move, path: [{ x: 950, y: 830 }] }
          - { figure: alpha-3, kind: move, path: [{ x: 950, y: 1170 }] }
    mistakes:
      - when: { type: Act, actions: [{ kind: doubleTime }] }
        say: A figure can run only once in a turn. Choose **Move** now, and keep the run for the longer leg.
        example:
          - {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: doubleTime, path: [{ x: 950, y: 1000 }] }],
            }
      - when: { type: Act }
        say: Eric, who leads, stopped outside the ring. Pick the ring itself, and the others follow.
        example:
          [
            {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: move, path: [{ x: 600, y: 1000 }] }],
            },
          ]

  - say: Once a team starts to spend, any CP that it keeps are lost. Spend the last on a run of up to 12 inches.
    do: Press **Double-time**, pick a place in the purple ring, then press **Go**.
    ring: { x: 20, y: 10, radius: 1.5 }
    until: [{ type: FiguresMoved, steps: [{ figure: alpha-1, pose: $ring }] }]
    solution:
      - type: Act
        unit: alpha
        actions:
          - { figure: alpha-1, kind: doubleTime, path: [{ x: 2050, y: 1000 }] }
          - { figure: alpha-2, kind: doubleTime, path: [{ x: 2050, y: 830 }] }
          - { figure: alpha-3, kind: doubleTime, path: [{ x: 2050, y: 1170 }] }
    mistakes:
      - when: { type: Act }
        say: The team stopped short, in the open. Only **Double-time** reaches the ring.
        example:
          [
            {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: move, path: [{ x: 1400, y: 1000 }] }],
            },
          ]
      - when: { type: EndActivation }
        say: Finishing threw away your second CP, and left the team in the open.
        example: [{ type: EndActivation, unit: alpha }]

learnt: >-
  Bank CP where it is safe, then spend them all in one burst from cover to cover. Keep each figure within 6 inches of
  the leader, or it is lost as a straggler.

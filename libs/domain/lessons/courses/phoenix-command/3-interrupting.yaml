# yaml-language-server: $schema=../../../../../schemas/phoenix-command.lesson.json
title: Catch them in the open
goal: Stop both enemy teams as they break cover.

scenario:
  ruleset: phoenix-command
  id: interrupting
  name: Two ways round the wall
  summary: A lesson, with invented forces and fixed dice.
  options: { hiddenCommandPoints: false }
  turns: 6
  strategicMove: 0
  map:
    width: 30
    depth: 20
    terrain:
      - { kind: road, points: [[0, 2], [14, 2.2], [30, 1.5]] }
      - { kind: woods, points: [[0, 7.5], [9, 7.2], [17, 7.5], [17, 12.5], [9, 12.8], [0, 12.5]] }
      - { kind: wall, name: High wall, points: [[20.5, 4.5], [20.5, 15.5]] }
      - { kind: wall, points: [[20.5, 10], [30, 10]] }
      - { kind: lowWall, points: [[9.8, 1], [9.8, 6.5]] }
      - { kind: lowWall, points: [[9.8, 13.5], [9.8, 19]] }
  sides:
    blue:
      name: First Squad
      edge: west
      units:
        - id: alpha
          name: Alpha Team
          grade: line
          commandRating: 4
          commandPoints: 1
          weapons: [m16]
          figures:
            - { name: Eric, at: { x: 9, y: 4.3 } }
            - { name: Alan, at: { x: 9, y: 3 } }
            - { name: Bob, at: { x: 9, y: 5.6 } }
        - id: bravo
          name: Bravo Team
          grade: line
          commandRating: 3
          weapons: [m16]
          figures:
            - { name: Frank, at: { x: 9, y: 17 } }
            - { name: Gus, at: { x: 9, y: 15.7 } }
    red:
      name: Local Militia
      edge: east
      units:
        - id: scouts
          name: Scouts
          grade: green
          commandRating: 3
          commandPoints: 1
          weapons: [akm]
          figures:
            - { name: Marek, at: { x: 23.2, y: 7.6 } }
            - { name: Pavel, at: { x: 22, y: 6.6 } }
        - id: raiders
          name: Raiders
          grade: green
          commandRating: 3
          commandPoints: 1
          weapons: [akm]
          figures:
            - { name: Anton, at: { x: 23.2, y: 12.4 } }
            - { name: Boris, at: { x: 22, y: 13.4 } }

dice:
  - { roll: Hold fire, faces: [1] }
  - { roll: Alan fires, faces: [0, 9, 8, 9] }
  - { roll: Frank fires, faces: [0, 9, 8] }
  - { roll: fires at, faces: [9, 8] }
  - { roll: Hit location, faces: [2] }
opening:
  - { by: red, order: { type: Deploy } }
  - { by: blue, order: { type: Deploy } }
habits:
  - { type: TakeCover, unit: scouts }
  - { type: TakeCover, unit: raiders }
  - { type: Pass, unit: scouts }
  - { type: Pass, unit: raiders }

steps:
  - say: >-
      The enemy is about to come round the high wall. A team can set 1 CP aside, and use it in the middle of the enemy’s move.
      That is an interrupt.
    do: Press **Prepare interrupt**.
    replies:
      - type: Act
        unit: scouts
        actions:
          - { figure: scouts-1, kind: doubleTime, path: [{ x: 2280, y: 350 }, { x: 1800, y: 300 }] }
          - { figure: scouts-2, kind: doubleTime, path: [{ x: 2180, y: 350 }, { x: 1600, y: 300 }] }
    until: [{ type: InterruptPrepared, unit: alpha }]
    solution: [{ type: PrepareInterrupt, unit: alpha }]
    mistakes:
      - when: { type: Accumulate }
        say: Here they come, and a team that is not prepared can only fire raggedly, at much worse odds.
        example: [{ type: Accumulate, unit: alpha }]

  - say: The Scouts have run into view. If your fire leaves half of them Shaken, they stop dead and lose all their CP.
    do: A volley is ready. Press **Interrupt**.
    replies:
      - type: Act
        unit: raiders
        actions:
          - { figure: raiders-1, kind: doubleTime, path: [{ x: 2280, y: 1650 }, { x: 1800, y: 1700 }] }
          - { figure: raiders-2, kind: doubleTime, path: [{ x: 2180, y: 1650 }, { x: 1600, y: 1700 }] }
    until: [{ type: InterruptResolved, against: scouts, successful: true }]
    allow: [{ type: HoldFire }]
    solution:
      - type: Interrupt
        unit: alpha
        actions: [{ figure: alpha-2, kind: disciplinedFire, targets: [scouts-2, scouts-2, scouts-2] }]
    mistakes:
      - when: { type: DeclineInterrupt }
        say: The Scouts ran on unharmed. An enemy in the open is the best target that you will get.
        example: [{ type: DeclineInterrupt, unit: alpha }]

  - say: >-
      Stopped. Now the Raiders try the other side. Bravo Team has no CP, but any team may interrupt for free once a turn,
      with ragged fire at worse odds.
    do: Press **Interrupt** again.
    until: [{ type: InterruptResolved, against: raiders, successful: true }]
    allow: [{ type: HoldFire }]
    solution:
      - {
          type: Interrupt,
          unit: bravo,
          actions: [{ figure: bravo-1, kind: raggedFire, targets: [raiders-2] }],
        }
    mistakes:
      - when: { type: DeclineInterrupt }
        say: That volley was free, so there was nothing to save it for.
        example: [{ type: DeclineInterrupt, unit: bravo }]

learnt: >-
  A prepared team guards all the ground that it can see. The enemy can do the same, so look for **Prepared** beside
  their teams before you cross the open.

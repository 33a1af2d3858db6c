# yaml-language-server: $schema=../../../../../schemas/phoenix-command.lesson.json
title: Shoot round cover
goal: Clear the yard with your 3 CP.

scenario:
  ruleset: phoenix-command
  id: firing
  name: The yard
  summary: A lesson, with invented forces and fixed dice.
  options: { hiddenCommandPoints: false }
  turns: 6
  strategicMove: 0
  map:
    width: 30
    depth: 20
    terrain:
      - { kind: field, points: [[1, 1.5], [9, 1], [9.5, 6], [1.5, 6.5]] }
      - { kind: road, points: [[0, 18], [16, 17.5], [30, 18]] }
      - { kind: lowWall, points: [[15, 3], [15, 8.5]] }
      - { kind: broken, name: Rubble, points: [[23.5, 11], [26.5, 10.5], [28, 13], [26.5, 15], [23.5, 14.5]] }
      - { kind: building, points: [[21, 1], [28, 1], [28, 6], [21, 6]] }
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
          weapons: [m16, grenade]
          figures:
            - { name: Eric, at: { x: 10.5, y: 11 } }
            - { name: Alan, at: { x: 9.2, y: 11.6 } }
            - { name: Bob, at: { x: 11.6, y: 12 } }
    red:
      name: Local Militia
      edge: east
      units:
        - id: sentry
          name: Sentry
          grade: green
          commandRating: 2
          weapons: [akm]
          figures: [{ name: Marek, at: { x: 18, y: 17.5 } }]
        - id: rifleman
          name: Rifleman
          grade: green
          commandRating: 2
          weapons: [akm]
          figures: [{ name: Pavel, at: { x: 15.8, y: 4.5 } }]
        - id: gunner
          name: Gunner
          grade: green
          commandRating: 2
          weapons: [light-machine-gun]
          figures: [{ name: Ilya, at: { x: 24, y: 12.8 } }]

dice:
  - { roll: Initiative, side: blue, faces: [7] }
  - { roll: Initiative, side: red, faces: [3] }
  - { roll: fires at Marek, faces: [2, 8, 7, 9] }
  - { roll: fires at, faces: [9] }
  - { roll: throws, faces: [9] }
  - { roll: Scatter, faces: [0] }
  - { roll: Hit location, faces: [8] }
  - { roll: Knockout, faces: [0] }
opening:
  - { by: red, order: { type: Deploy } }
  - { by: blue, order: { type: Deploy } }
habits:
  - { type: Pass, unit: sentry }
  - { type: Pass, unit: rifleman }
  - { type: Pass, unit: gunner }

steps:
  - say: >-
      One CP lets the whole team fire. Standing still gives the most shots, and is called disciplined fire. Cover makes
      each much less likely to hit, so start with the enemy who has none.
    do: Pick the Sentry, on the road, then press **Go**.
    ring: { x: 18, y: 17.5, radius: 1.2 }
    until: [{ type: FigureRemoved, figure: sentry-1 }]
    solution:
      - type: Act
        unit: alpha
        actions:
          - { figure: alpha-1, kind: disciplinedFire, targets: [sentry-1, sentry-1, sentry-1] }
          - { figure: alpha-2, kind: disciplinedFire, targets: [sentry-1, sentry-1, sentry-1] }
          - { figure: alpha-3, kind: disciplinedFire, targets: [sentry-1, sentry-1, sentry-1] }
    mistakes:
      - when: { type: ShotsFired }
        say: Those shots missed. Use **Disciplined fire** on the Sentry, who is in the open.
        example:
          - {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: disciplinedFire, targets: [rifleman-1] }],
            }

  - say: A wall protects only against shots that cross it. One CP can buy a move and then shots, so get round the end of it.
    do: Pick a place in the purple ring, pick the Rifleman behind the wall, then press **Go**.
    ring: { x: 16, y: 10.5, radius: 1.2 }
    dice: [{ roll: fires at Pavel, faces: [4, 8, 7] }]
    until: [{ type: FigureRemoved, figure: rifleman-1 }, { type: FiguresMoved, unit: alpha }]
    solution:
      - type: Act
        unit: alpha
        actions:
          - {
              figure: alpha-1,
              kind: moveAndFire,
              path: [{ x: 1600, y: 1050 }],
              targets: [rifleman-1, rifleman-1],
            }
          - {
              figure: alpha-2,
              kind: moveAndFire,
              path: [{ x: 1470, y: 1110 }],
              targets: [rifleman-1, rifleman-1],
            }
          - {
              figure: alpha-3,
              kind: moveAndFire,
              path: [{ x: 1710, y: 1150 }],
              targets: [rifleman-1, rifleman-1],
            }
    mistakes:
      - when: { type: ShotsFired }
        say: Nobody had a clear shot at the Rifleman. Move into the ring in the same action, to get past the wall.
        example:
          - {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: disciplinedFire, targets: [rifleman-1] }],
            }
      - when: { type: FiguresMoved }
        say: The team moved but did not fire, which would have cost no more. Pick the Rifleman too before you go.
        example:
          [
            {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: move, path: [{ x: 1600, y: 1050 }] }],
            },
          ]

  - say: The Gunner is in rubble, which is cover from every side. That is work for a grenade, which flies up to 10 inches.
    do: Press **Grenade**, pick the Gunner, then press **Go**.
    ring: { x: 24, y: 12.8, radius: 1.2 }
    dice:
      - { roll: throws, faces: [0] }
      - { roll: fires at Ilya, faces: [0, 9, 9, 9] }
      - { roll: Hit location, faces: [5] }
    until: [{ type: FigureRemoved, figure: gunner-1 }]
    solution:
      - {
          type: Act,
          unit: alpha,
          actions: [{ figure: alpha-3, kind: disciplinedFire, weapon: grenade, targets: [gunner-1] }],
        }
    mistakes:
      - when: { type: WarheadLanded }
        say: The grenade landed too far from the Gunner. Pick the figure itself.
        example:
          [{ type: Act, unit: alpha, actions: [{ figure: alpha-3, kind: throw, at: { x: 2200, y: 1750 } }] }]
      - when: { type: ShotsFired }
        say: The rubble stopped the bullets. Choose **Grenade** before you pick the Gunner.
        example:
          - {
              type: Act,
              unit: alpha,
              actions: [{ figure: alpha-1, kind: disciplinedFire, targets: [gunner-1] }],
            }

learnt: >-
  Shoot those in the open, get round walls, and throw grenades at the rest: over a wall, aim at the ground behind it.
  Before you press Go, the panel shows your chances. A side with nobody left loses at once.

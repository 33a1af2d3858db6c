# yaml-language-server: $schema=../../../../../schemas/armour-battles.lesson.json
title: Get back into the fight
goal: Mend your damaged tank, and bring on your reserve.

scenario:
  ruleset: armour-battles
  id: recovering
  name: Behind the wood
  summary: A lesson, with invented forces and fixed dice.
  turnLimit: 3
  map:
    width: 36
    depth: 24
    terrain:
      - { kind: field, points: [[2, 17], [11, 16.5], [11.5, 22], [2.5, 22.5]] }
      - { kind: woods, points: [[14, 4], [19, 2], [22, 6], [22, 18], [19, 22], [14.5, 20], [13, 12]] }
      - { kind: road, points: [[26, 0], [25.5, 12], [26.5, 24]] }
  sides:
    blue:
      name: US Company
      edge: west
      commandDice: 2
      staffOrders: 2
      units:
        - { id: sherman, name: Sherman, type: m4-75, at: { x: 10, y: 8 } }
        - { id: stuart, name: Stuart, type: m5, at: { x: 9, y: 16 } }
        - { id: wolverine, name: Wolverine, type: m10, reserve: true }
    red:
      name: German Company
      edge: east
      commandDice: 2
      units: [{ id: panther, name: Panther, type: panther, at: { x: 31, y: 12 } }]

dice:
  - { roll: Command Dice, side: blue, faces: [5, 5] }
  - { roll: Command Dice, side: red, faces: [3, 2] }
  - { roll: Against the rally, faces: [2, 3] }
  - { roll: Rally of, faces: [5, 2, 4, 1, 3] }
  - { roll: Movement, faces: [3] }
opening:
  - { by: red, order: { type: Deploy } }
  - { by: blue, order: { type: Deploy } }
  - { by: umpire, order: { type: SetMarkers, unit: sherman, disruption: 2, suppressed: true } }
habits: [{ type: PlayChain, face: 3 }, { type: EndPulse }]

steps:
  - say: >-
      A shot with more 6s than the Reaction Check leaves a tank suppressed. Your Sherman cannot fire, rally or join a
      group until you pay a die to lift that.
    do: Press **Unsuppress**, then **Unsuppress Sherman**.
    until: [{ type: RemoveSuppression, staffOrders: 0 }]
    solution: [{ type: RemoveSuppression, unit: sherman }]
    mistakes:
      - when: { type: Activate }
        say: A suppressed tank can only crawl, and suppression never wears off by itself. Lift it first.
        example: [{ type: Activate, leader: sherman }]
      - when: { type: RemoveSuppression }
        say: Pay with a die while you have one. Dice are lost at the end of the pulse, but Staff Orders keep.
        example: [{ type: RemoveSuppression, unit: sherman, staffOrders: 1 }]

  - say: >-
      It also has 2 Disruption Points, so one more would disperse it. A rally can remove them, and works best far from
      the enemy and out of their sight.
    do: Press **Rally**, then **Rally for 1 die**.
    until: [{ type: UnitRallied, removed: 2 }, { type: Rally, staffOrders: 0 }]
    solution: [{ type: Rally, leader: sherman }]
    mistakes:
      - when: { type: Activate }
        say: It would go into battle one hit from the end. Rally it while it is safe.
        example: [{ type: Activate, leader: sherman }]

  - say: >-
      Your dice are spent. You could go on with Staff Orders, which pay for anything that a die does. They never come
      back by themselves, so keep them this time.
    do: Press **Pass for the turn**.
    until: [{ type: TurnBegan, turn: 2 }]
    allow: [{ type: EndPulse }]
    solution: [{ type: EndPulse, pass: true }]
    mistakes:
      - when: { type: Activate }
        say: That spent a Staff Order on a move that could have waited for next turn’s dice.
        example: [{ type: Activate, leader: stuart, staffOrders: 1 }]

  - say: >-
      A new turn has begun, with new dice. From turn 2, one die brings on a group of reserves at your own edge, with
      a triple move.
    do: Press **Reserves**, then **Bring on**.
    until: [{ type: ReservesEntered }]
    solution: [{ type: CommitReserves, leader: wolverine }]
    mistakes:
      - when: { type: Activate }
        say: You will want every gun against a Panther. Bring on the Wolverine first.
        example: [{ type: Activate, leader: sherman }]

learnt: >-
  Lift suppression, rally out of sight, and bring on reserves from turn 2. Save your Staff Orders for an
  emergency.

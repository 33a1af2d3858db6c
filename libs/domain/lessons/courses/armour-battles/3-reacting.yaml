# yaml-language-server: $schema=../../../../../schemas/armour-battles.lesson.json
title: Fight back in the enemy’s pulse
goal: Stop the attack without losing a tank.

scenario:
  ruleset: armour-battles
  id: reacting
  name: Under attack
  summary: A lesson, with invented forces and fixed dice.
  turnLimit: 3
  map:
    width: 44
    depth: 28
    terrain:
      - { kind: woods, points: [[16, 20.5], [24, 19.5], [32, 20.5], [31, 22.5], [23, 23], [16, 22.3]] }
      - { kind: road, points: [[0, 4.5], [20, 4], [44, 3]] }
      - { kind: woods, points: [[3, 10], [14, 9], [26, 9.5], [30, 12], [26, 14], [12, 14.5], [3, 13.5]] }
      - { kind: building, points: [[24, 5], [27, 5], [27, 9.5], [24, 9.5]] }
  sides:
    blue:
      name: US Company
      edge: west
      commandDice: 2
      staffOrders: 1
      units:
        - { id: sherman-1, name: Sherman 1, type: m4-75, at: { x: 10.5, y: 6 } }
        - { id: sherman-2, name: Sherman 2, type: m4-75, at: { x: 8, y: 17 } }
        - { id: stuart, name: Stuart, type: m5, at: { x: 10.5, y: 25.5 } }
    red:
      name: German Company
      edge: east
      deployDepth: 17
      commandDice: 4
      units:
        - { id: panzer, name: Panzer, type: panzer-iv, at: { x: 29, y: 7 } }
        - { id: panther-1, name: Panther 1, type: panther, at: { x: 40, y: 17 } }
        - { id: panther-2, name: Panther 2, type: panther, at: { x: 40, y: 25.5 } }

dice:
  - { roll: Command Dice, side: blue, faces: [6, 2] }
  - { roll: Command Dice, side: red, faces: [6, 5, 5, 5] }
  - { roll: Movement, faces: [6] }
  - { roll: Anti-Tank Dice, side: blue, faces: [6, 5, 2, 5, 1, 3, 2] }
  - { roll: Reaction Check, side: red, faces: [5, 4, 2, 1, 3] }
  - { roll: Anti-Tank Dice, side: red, faces: [5, 2, 5, 1, 3, 5, 4, 2, 5] }
  - { roll: Forced back, faces: [1] }
  - { roll: Break-Off, faces: [1] }
  - { roll: Army Morale loss, faces: [4] }
opening:
  - { by: red, order: { type: Deploy } }
  - { by: blue, order: { type: Deploy } }
  - { by: red, order: { type: PlayChain, face: 5 } }
  - { by: red, order: { type: Activate, leader: panzer } }
  - { by: red, order: { type: Move, unit: panzer, path: [{ x: 2850, y: 350 }, { x: 2100, y: 350 }] } }
habits: [{ type: Defend }, { type: EndActivation }, { type: EndPulse }]

steps:
  - say: >-
      It is the enemy’s pulse, and a Panzer is driving into view. A tank that has not fired this turn may shoot at it
      now, without an order. That is opportunity fire.
    do: Press **Fire with Sherman 1**.
    replies:
      - { type: Activate, leader: panther-1, moves: 0 }
      - { type: Fire, unit: panther-1, target: sherman-2 }
    until: [{ type: OpportunityFire, staffOrder: false, wildDie: false }]
    solution: [{ type: OpportunityFire, unit: sherman-1 }]
    mistakes:
      - when: { type: HoldFire }
        say: The Panzer drove up unharmed. Hold fire only if you expect a better target this turn.
        example: [{ type: HoldFire }]
      - when: { type: OpportunityFire }
        say: A good shot, but you are about to need that extra die. Fire without adding one.
        example: [{ type: OpportunityFire, unit: sherman-1, wildDie: true }]

  - say: >-
      That drove it back. Now Sherman 2 has taken 4 hits, and makes a Reaction Check: each 4 or more cancels one.
      A 6 kept from your Command Dice is a wild die, and adds a die to the roll. So does a Staff Order.
    do: Press **Wild die**, then **Roll the Reaction Check**.
    dice: [{ roll: Reaction Check, side: blue, faces: [2, 4, 1, 3, 3, 2, 5, 4] }]
    replies:
      - { type: Activate, leader: panther-2, moves: 0 }
      - { type: Fire, unit: panther-2, target: stuart }
    until: [{ type: AttackResolved, target: sherman-2, reaction: { faces: [5] } }]
    solution: [{ type: Defend, wildDie: true }]
    mistakes:
      - when: { type: Defend }
        say: Three hits got through, and three disperse a tank. One more die would have saved it.
        example: [{ type: Defend }]

  - say: >-
      Sherman 2 is damaged, but still fighting. Now the Stuart is hit. Light tanks can Break-Off: they reverse away for
      two more dice, but cannot be activated again this turn.
    do: Press **Break-Off**, then **Roll the Reaction Check**.
    dice: [{ roll: Reaction Check, side: blue, faces: [2, 1, 3, 2, 5, 4, 4] }]
    until: [{ type: Defend, breakOff: true }]
    solution: [{ type: Defend, breakOff: true }]
    mistakes:
      - when: { type: Defend }
        say: A Stuart has only 4 dice of its own, too few against a Panther. Break-Off makes it 6.
        example: [{ type: Defend }]

learnt: >-
  Shoot at what moves, and keep a 6 or a Staff Order for when you are hit. The enemy can do the same to you, so a
  planned move turns red where they could fire at it.

# yaml-language-server: $schema=../../../../../schemas/armour-battles.lesson.json
title: Dice give the orders
goal: Get both of your tanks to the bridge.

scenario:
  ruleset: armour-battles
  id: moving
  name: The road to the bridge
  summary: A lesson, with invented forces and fixed dice.
  turnLimit: 3
  map:
    width: 36
    depth: 24
    terrain:
      - { kind: field, points: [[9, 2], [18, 1.5], [18.5, 7], [9.5, 7.5]] }
      - { kind: water, points: [[24, 0], [26, 0], [25.5, 9.5], [23.5, 9.5]] }
      - { kind: water, points: [[23.5, 14.5], [25.5, 14.5], [24.5, 24], [22.5, 24]] }
      - { kind: road, points: [[0, 12.5], [12, 12], [24, 12], [36, 11]] }
      - { kind: woods, points: [[8, 18], [13, 17], [17, 19], [16, 23], [9, 23]] }
      - { kind: woods, points: [[27, 15], [31, 13.5], [36, 14], [36, 18], [31, 18.5], [30, 24], [26.5, 24]] }
  objectives: [{ id: bridge, name: The bridge, x: 22, y: 12, worth: 3 }]
  sides:
    blue:
      name: US Company
      edge: west
      commandDice: 3
      units:
        - { id: sherman-1, name: Sherman 1, type: m4-75, at: { x: 7, y: 10 } }
        - { id: sherman-2, name: Sherman 2, type: m4-75, at: { x: 7, y: 14 } }
    red:
      name: German Company
      edge: east
      commandDice: 2
      units: [{ id: panzer, name: Panzer, type: panzer-iv, at: { x: 33.5, y: 21.5 } }]

dice:
  - { roll: Command Dice, side: blue, faces: [4, 4, 2] }
  - { roll: Command Dice, side: red, faces: [3, 2] }
  - { roll: Movement, faces: [4] }
opening:
  - { by: red, order: { type: Deploy } }
habits: [{ type: PlayChain, face: 3 }, { type: EndPulse }, { type: HoldFire }]

steps:
  - say: You command the blue tanks. Every battle starts with setting up, and the places on offer will do.
    do: Press **Deploy**.
    until: [{ type: BattleJoined }]
    solution: [{ type: Deploy }]

  - say: >-
      Each turn you roll Command Dice, and dice that match form a chain. The sides take turns to spend one chain,
      which is called a pulse. The number on the dice does not matter here, only how many there are.
    do: Press the pair of 4s.
    until: [{ type: ChainPlayed, side: blue, dice: [4] }]
    solution: [{ type: PlayChain, face: 4 }]
    mistakes:
      - when: { type: PlayChain, face: 2 }
        say: One die pays for one move, and the bridge is two moves away. Play the longer chain.
        example: [{ type: PlayChain, face: 2 }]

  - say: >-
      One die moves a whole group: a tank, and up to three more within 6 inches of it. A move is 6 inches plus a
      die. The bridge is 15 inches off, so pay for two.
    do: Press **Double**, then **Activate 2 units**.
    until: [{ type: GroupActivated, order: moveAndFire, moves: 2, units: [sherman-1, sherman-2] }]
    solution: [{ type: Activate, leader: sherman-1, units: [sherman-2], moves: 2 }]
    mistakes:
      - when: { type: Activate, moves: 1 }
        say: One move falls short, and a tank can be activated only once in a pulse. Choose **Double** first.
        example: [{ type: Activate, leader: sherman-1, units: [sherman-2], moves: 1 }]
      - when: { type: Activate, moves: 2 }
        say: That leaves a tank behind. A group costs no more than one tank, so keep both in it.
        example: [{ type: Activate, leader: sherman-1, moves: 2 }]
      - when: { type: EndPulse }
        say: Dice that you have not spent are lost when you end the pulse.
        example: [{ type: EndPulse }]

  - say: Each tank may now go 20 inches. A move is only a plan until you press the button, so try as many as you like.
    do: Pick a place in the purple ring, and press **Move**. Then do the same for the other tank.
    ring: { x: 22, y: 12, radius: 4 }
    until:
      - { type: UnitMoved, unit: sherman-1, track: { pose: $ring } }
      - { type: UnitMoved, unit: sherman-2, track: { pose: $ring } }
    allow: [{ type: UnitMoved, track: { pose: $ring } }]
    solution:
      - { type: Move, unit: sherman-1, path: [{ x: 2050, y: 1050 }] }
      - { type: Move, unit: sherman-2, path: [{ x: 2050, y: 1350 }] }
    mistakes:
      - when: { type: Move }
        say: That tank stopped outside the ring, and each moves only once for an order.
        example: [{ type: Move, unit: sherman-1, path: [{ x: 1400, y: 1000 }] }]
      - when: { type: EndActivation }
        say: You cannot go back to a group once you have ended its activation. Move both tanks first.
        example: [{ type: EndActivation }]

learnt: >-
  Play a chain, activate a group, and move each of its tanks. The sides take pulses in turn until all the dice are
  spent, and then a new turn begins.

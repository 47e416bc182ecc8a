name: Move, Move, Move!
icon: megaphone
order: 5
category: playbook
text: When you scream at everybody to get going, roll +Drama.
missKind: talk
rolls:
  - { stat: drama }
strong:
  text: You and every ally each go twice as fast, or take +1 on a Stunt made right now.
  effects:
    - {
        kind: bonus,
        once: true,
        lasts: scene,
        moves: [stunts],
        ask: Stunt instead of double time,
        who: everyone,
      }
  sentences:
    - "{hero} screams at everybody to move, and everybody moves."
weak:
  text: You and every ally each go twice as fast, or take +1 on a Stunt made right now. Someone or something
    vital gets left behind, maybe you.
  effects:
    - {
        kind: bonus,
        once: true,
        lasts: scene,
        moves: [stunts],
        ask: Stunt instead of double time,
        who: everyone,
      }
  sentences:
    - "{hero} gets everybody running, and something vital is left behind."
miss:
  text: "You are just getting on their nerves: NPCs tune you out, and castmates react as they please. -1
    Camaraderie."
  effects:
    - { kind: count, counter: camaraderie, amount: -1 }
  sentences:
    - "{hero} yells and yells, and nobody listens."

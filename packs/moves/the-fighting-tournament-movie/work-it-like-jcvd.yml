name: Work It Like JCVD
icon: party-popper
order: 5
category: script
text: Between bouts, those hips need somewhere to go. When you hit the town to party with the locals, roll
  +Magnetism.
rolls:
  - { stat: magnetism }
strong:
  text: "You own the floor: cut straight to a Love Scene with an admirer. One of your new pals will turn up in
    your hour of need."
  effects:
    - { kind: offer, move: love-scene }
    - { kind: note, text: A pal from the club will help in your hour of need }
    - kind: owe
      text: "A pal from the club turns up in {hero}'s hour of need."
      sentences:
        - "{hero} is in trouble, and a pal from the dance floor turns up to help."
  sentences:
    - "{hero} hits the town, owns the dance floor and makes a useful friend."
weak:
  text: Great night, brutal hangover. Take -1 forward.
  effects:
    - { kind: bonus, amount: -1, once: true }
  picks:
    - { list: morning }
  sentences:
    - "{hero} has a great night out and a terrible morning."
miss:
  text: You offend exactly the wrong person, and the place erupts in a brawl. Take -1 for the scene.
  effects:
    - { kind: bonus, amount: -1, lasts: scene }
  sentences:
    - "{hero} goes dancing and starts a brawl."
lists:
  - id: morning
    label: Tell the Director
    options:
      - text: The monstrous secret of whoever owns the tournament
      - text: Who your new friend is

name: Love Scene
icon: lovers
order: 6
category: basic
text: Cue the saxophone. When you go to bed with someone, castmate or NPC, roll +Magnetism.
asksWhom: With whom?
rolls:
  - { stat: magnetism }
strong:
  text: Candles, billowing curtains, the works.
  picks:
    - { list: afterglow, count: 2 }
  sentences:
    - "{hero} spends the night with {whom}."
    - "{hero} and {whom} forget the danger for one perfect night."
    - "{hero} falls into the arms of {whom} and stays there until morning."
    - "{hero} does not sleep alone."
    - "{hero} finds time for love."
weak:
  text: A night to remember. Fade to morning.
  picks:
    - { list: afterglow }
  sentences:
    - "{hero} steals a night with {whom}."
    - "{hero} and {whom} give in to the inevitable, and to each other."
    - "{hero} ends up in bed with {whom}."
    - "{hero} steals a night of passion."
miss:
  text:
    Soon the Director may make trouble for you through your lover, such as a kidnapping, a betrayal or a death. When it happens, take -1 for that
    scene.
  effects:
    - { kind: bonus, amount: -1, lasts: scene, dormant: true, ask: Trouble has found your lover }
    - kind: owe
      text: "Trouble may find {hero} through {whom}."
      payoff: wake
      sentences:
        - "{hero} pays for that night with {whom}, when trouble comes calling."
        - "{hero} pays for a night of love, when trouble comes calling."
  sentences:
    - "{hero} spends the night with {whom}, and no good will come of it."
    - "{hero} falls for {whom}, which is asking for trouble."
    - "{hero} takes a lover, and no good will come of it."
lists:
  - id: afterglow
    label: The afterglow
    options:
      - text: +1 to help or protect your lover, all movie
        effects:
          - { kind: bonus, ask: Helping or protecting your lover }
      - text: "Your mind clears: +1 for the scene"
        effects:
          - { kind: bonus, lasts: scene }
      - text: "Your lover's mind clears: they get +1 for the scene"
        effects:
          - { kind: bonus, lasts: scene, who: friend }
      - text: Your lover is doomed, and their death will earn you Vengeance
        effects:
          - { kind: hold }
          - { kind: owe, text: "Doom for {whom}, and Vengeance for {hero}.", payoff: doom }
        sentences:
          - "Fate has other plans for {whom}."
          - "From that night on, {whom} is living on borrowed time."
      - text: Your lover will come through for you when danger strikes
        effects:
          - { kind: note, text: Your lover will come through when you are in danger }
          - kind: owe
            text: "In a tight spot, {hero} gets help from {whom}."
            sentences:
              - "{whom} comes through for {hero} just in time."
              - "{hero} is in a tight spot, and a lover comes through."
        sentences:
          - "When it counts, {whom} will be there for {hero}."
          - "From now on, {hero} can count on {whom}."
hold:
  label: Doomed lover
  options:
    - text: Your lover dies. Swear Vengeance
      effects:
        - { kind: hold, move: vengeance }

name: Emote
icon: drama-masks
order: 5
category: basic
text: When you name an emotion and chew the scenery with it, in word or gesture, roll +Drama. Subtlety is
  for other movies.
asksWhat: Which emotion?
rolls:
  - { stat: drama }
strong:
  text: A witness you choose feels it too; the Director says how they react. You, and a castmate witness, each
    take +1 forward to act on it.
  effects:
    - { kind: bonus, once: true, ask: Acting on the feeling }
  picks:
    - { list: witness, mode: optional }
  sentences:
    - "{hero} shows the world what {what} looks like."
    - "{hero} is overcome with {what}, and it is catching."
    - "{hero} stops holding it in, and the feeling is catching."
    - "{hero} lets it all out, at full volume."
weak:
  text: A witness you choose feels it too; the Director says how they react. A castmate witness takes +1
    forward to act on it.
  picks:
    - { list: witness, mode: optional }
  sentences:
    - "{hero} cannot hide the {what} any longer."
    - "{hero} lets the mask slip for a moment."
    - "{hero} has a feeling, and everybody gets to hear about it."
miss:
  text: All that feeling leaves you wrung out. Take -1 forward.
  effects:
    - { kind: bonus, amount: -1, once: true }
  sentences:
    - "{hero} gives in to {what}, and is left with nothing."
    - "{hero} goes to pieces."
    - "{hero} has a great deal to feel, and it helps nobody."
lists:
  - id: witness
    label: The witness
    options:
      - text: "A castmate is moved: +1 forward to act on it"
        effects:
          - { kind: bonus, once: true, ask: Acting on the feeling, who: friend }

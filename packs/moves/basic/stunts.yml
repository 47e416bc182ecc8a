name: Stunts
icon: jump-across
order: 2
category: basic
text: When you try something physical that is dangerous, jaw-dropping or both, roll +Muscles for raw power
  or +Agility for speed and grace. Go big.
rolls:
  - { stat: muscles }
  - { stat: agility }
strong:
  text: Nailed it in one take. Take +1 forward, or hand it to a castmate you work into the stunt.
  effects:
    - { kind: bonus, once: true, who: anyone }
  sentences:
    - "{hero} does something that no sane person would try, and makes it look easy."
    - "{hero} treats gravity as a suggestion."
    - "{hero} takes a ridiculous risk and comes through without a scratch."
    - "{hero} has one chance in a million, and needs no more."
weak:
  text: You pull it off and take +1 forward, but the landing is ugly.
  effects:
    - { kind: bonus, once: true }
  picks:
    - { list: mishap }
  sentences:
    - "{hero} pulls off something reckless, and only just."
    - "{hero} takes a wild risk and almost gets away clean."
    - "{hero} makes it, though it is not pretty."
miss:
  text: That one is going in the blooper reel.
  picks:
    - { list: mishap }
  sentences:
    - "{hero} tries something spectacular, and fails spectacularly."
    - "{hero} picks a fight with physics and loses."
    - "{hero} takes one wild risk too many."
lists:
  - id: mishap
    label: The mishap
    options:
      - text: You take a fall
        sentences:
          - "{hero} tries something reckless and takes a long, hard fall."
          - "{hero} finds out that the ground is harder than it looks."
      - text: Something of yours is lost
      - text: Something has to stay behind
      - text: "You get banged up: take 1 harm"
        effects:
          - { kind: harm }
      - text: Invite the Director to make a move on you

name: Capture them
icon: imprisoned
order: 2
category: director
text: Net them, gas them or surround them with rifles. Now somebody gets to stage a rescue.
ideas:
  - text: "They grab {lover}, and make sure that {hero} sees it."
  - text: "{hero} looks up into a ring of weapons, and {bond} is too far away to help."
    stats: [muscles, agility]
  - text: "{hero} has talked their way into a locked room."
    stats: [magnetism, drama, swagger]

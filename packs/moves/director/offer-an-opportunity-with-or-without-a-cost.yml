name: Offer an opportunity, with or without a cost
icon: choice
order: 10
category: director
text: Show them something they want, and what they might give up to get it. Spell out the choice, then ask
  for an answer.
ideas:
  - text: "{hero} can still pull it off, by giving up the {gear}."
  - text: "{hero} can finish the job or save {bond}, but not both."
  - text: "{hero} can have it, if {lover} takes the fall."
    stats: [magnetism, drama, swagger]

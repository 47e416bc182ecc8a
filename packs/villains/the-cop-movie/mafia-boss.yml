name: Mafia Boss
icon: fedora
face: costume-8
order: 3
impulse: To run things, and be seen to do it with honor.
text: Soft voice, heavy ring, long memory.
moves:
  - Put out a contract on someone's life
  - Claim a single neighborhood, as the code allows
  - Start or settle a feud between families
  - Bribe a police officer or an elected official
  - Call on family loyalty or the old ways
  - Offer someone the family's protection
  - Beat a charge and walk free
  - Pay someone to play along
  - Move a loyal soldier up the ranks
  - Track down a person in hiding

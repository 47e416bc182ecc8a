name: Drug Kingpin
icon: pill
face: costume-7
order: 1
impulse: To move product and ravage the streets.
text: White suit, short fuse, a tiger by the pool.
moves:
  - Sway the public by flooding the streets with drugs
  - Explode into savagery over nothing
  - Tempt someone with drugs
  - Tempt someone with a briefcase full of cash
  - Put someone on the payroll
  - Fly in dangerous friends from abroad
  - Make an addict do their bidding
